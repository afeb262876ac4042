from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("armybuilder", "0009_drop_word_index")]

    operations = [migrations.DeleteModel(name="SearchWord")]
