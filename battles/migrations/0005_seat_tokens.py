from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("battles", "0004_format_2")]

    operations = [
        migrations.AddField(
            "Seat", "token", models.CharField(blank=True, default="", max_length=22)
        ),
    ]
