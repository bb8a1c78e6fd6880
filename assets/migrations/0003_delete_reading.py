from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("assets", "0002_find_pieces_and_stations"),
        ("sensors", "0002_readings_into_blocks"),
    ]
    operations = [migrations.DeleteModel(name="Reading")]
