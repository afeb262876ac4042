import json
from pathlib import Path

from django.contrib.staticfiles import finders
from PIL import Image

from armybuilder.models import Army
from tests.armybuilder.site.visits import sign_up


def rosters(client):
    return client.get("/offline/contents/").json()["rosters"]


def test_only_my_rosters_are_listed_and_an_edit_changes_the_version(new_guest):
    ann, bob = new_guest(), new_guest()
    army = Army.objects.create(owner=ann.player, name="Bears")
    [before] = rosters(ann)
    army.save()
    [after] = rosters(ann)
    assert after["pages"] == [f"/armies/{army.pk}/", f"/armies/{army.pk}/print/"]
    assert after["version"] != before["version"]
    assert rosters(bob) == []

    sign_up(ann)
    assert len(rosters(ann)) == 1
    ann.post("/me/sign-out/")
    assert rosters(ann) == []


def test_the_manifest_has_the_icons_that_installing_needs():
    manifest = json.loads(Path(finders.find("manifest.webmanifest")).read_text())
    sizes = {
        icon["sizes"]: Image.open(finders.find(icon["src"])).size for icon in manifest["icons"]
    }
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
