from django.urls import include, path

from armybuilder.views import formats
from armybuilder.views.armies import bowl, collection, editing, showing

app_name = "armies"

_unit_routes = [
    path("move/", editing.move_unit, name="move-unit"),
    path("duplicate/", editing.duplicate_unit, name="duplicate-unit"),
    path("remove/", editing.remove_unit, name="remove-unit"),
    path("restore/", editing.restore_unit, name="restore-unit"),
    path("join/", editing.join_unit, name="join-unit"),
    path("update-labels/", editing.update_labels, name="update-labels"),
    path("<int:part>/", editing.edit_squad, name="edit-squad"),
    path("<int:part>/measure/", editing.measure_squad, name="measure-squad"),
    path("<int:part>/price/", editing.price_squad, name="price-squad"),
    path("<int:part>/label/", editing.correct_label, name="correct-label"),
    path("<int:part>/lead/", editing.lead_with_part, name="lead-with-part"),
    path("<int:part>/detach/", editing.detach_part, name="detach-part"),
]

urlpatterns = [
    path("", collection.army_list, name="list"),
    path("new/", collection.new_army, name="new"),
    path("import/", collection.import_armies, name="import"),
    path("backup/", collection.backup, name="backup"),
    path("picker/", collection.picker_page, name="picker"),
    path("samples/<slug:slug>/", showing.sample, name="sample"),
    path("<slug:id>/", showing.detail, name="detail"),
    # These take a sample's slug in place of an army's id too.
    path("<slug:id>/print/", showing.paper, name="print"),
    path("<slug:id>/share/", showing.share, name="share"),
    path("<slug:id>/export/", showing.export, name="export"),
    path("<slug:id>/copy/", collection.copy_army, name="copy"),
    path("<slug:id>/convert/", collection.convert_army, name="convert"),
    # These are the owner's alone.
    path("<slug:id>/settings/", editing.edit_army, name="edit"),
    path("<slug:id>/format/", formats.adopt, name="adopt-format"),
    path("<slug:id>/cards/", showing.redraw, name="redraw"),
    path("<slug:id>/delete/", collection.delete_army, name="delete"),
    path("<slug:id>/bowl/", bowl.bowl, name="bowl"),
    path("<slug:id>/units/", editing.add_unit, name="add-unit"),
    path("<slug:id>/units/<int:unit>/", include(_unit_routes)),
]
