"""A battle on a real table: the same rules, with people to answer what positions would."""
