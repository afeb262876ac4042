from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0008_lessons"),
    ]

    operations = [
        migrations.AddField(
            model_name="battle",
            name="table",
            field=models.CharField(
                choices=[("online", "Online"), ("real", "Real")],
                db_default="online",
                default="online",
                max_length=10,
            ),
        ),
    ]
