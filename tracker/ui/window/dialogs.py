"""The main window's ways into the dialogs. Each is imported when first opened, to stay out of the start."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from tracker.ui.controller import Controller


def toggle_players_window(controller: Controller) -> None:
    from tracker.ui.players.projector import toggle_players_window

    toggle_players_window(controller)


def open_reference(controller: Controller) -> None:
    from tracker.ui.house.reference import open_reference

    open_reference(controller)


def open_readings(controller: Controller) -> None:
    from tracker.ui.house.readings import open_readings

    open_readings(controller)


def open_house_rules(controller: Controller) -> None:
    from tracker.ui.house.editor import open_house_rules

    open_house_rules(controller)


def show_guide(controller: Controller) -> None:
    from tracker.ui.tools.guide import show_guide

    show_guide(controller)


def show_map_guide(controller: Controller) -> None:
    from tracker.ui.tools.guide import show_guide

    show_guide(controller, "map")


def show_shortcuts(controller: Controller) -> None:
    from tracker.ui.tools.shortcuts import show_shortcuts

    show_shortcuts(controller)


def show_about(controller: Controller) -> None:
    from tracker.ui.tools.about import show_about

    show_about(controller)


def open_dice_box(controller: Controller) -> None:
    from tracker.ui.tools.dice_box import open_dice_box

    open_dice_box(controller)


def choose_correction(controller: Controller) -> None:
    from tracker.ui.correction.choosing import StepChooser

    StepChooser(controller)


def open_campaign(controller: Controller) -> None:
    from tracker.ui.prepare.campaign_dialog import open_campaign

    open_campaign(controller)


def new_fight(controller: Controller) -> None:
    from tracker.ui.prepare.fights import new_fight

    new_fight(controller)


def add_characters(controller: Controller) -> None:
    from tracker.ui.prepare.adding import add_characters

    add_characters(controller)


def edit_scene(controller: Controller) -> None:
    from tracker.ui.prepare.scene import edit_scene

    edit_scene(controller)


def edit_carried(controller: Controller, character: int, item: int) -> None:
    from tracker.ui.prepare.scene import edit_carried

    edit_carried(controller, character, item)


def edit_fighter(controller: Controller, character: int) -> None:
    from tracker.ui.prepare.sheet import edit_fighter

    edit_fighter(controller, character)


def offer_to_end(controller: Controller) -> None:
    from tracker.ui.prepare.ending import offer_to_end

    offer_to_end(controller)


def import_file(controller: Controller) -> None:
    from tracker.ui.rosters.importing import import_file

    import_file(controller, on_shelved=lambda: open_campaign(controller))


def import_clipboard(controller: Controller) -> None:
    from tracker.store.rule_text.reading import is_rule_text
    from tracker.ui.map.files.importing import holds_a_map
    from tracker.ui.rosters.importing import import_clipboard
    from tracker.ui.rule_text.preview import paste_rules

    if holds_a_map(QGuiApplication.clipboard().mimeData()):
        controller.map_pasted.emit()
    elif is_rule_text(QGuiApplication.clipboard().text()):
        paste_rules(controller)
    else:
        import_clipboard(controller, on_shelved=lambda: open_campaign(controller))


def export_roster(controller: Controller) -> None:
    from tracker.ui.rosters.exporting import export_roster

    export_roster(controller)


def serve(controller: Controller) -> None:
    """Opens the dialogs that panels ask the controller for."""
    controller.sheet_wanted.connect(partial(edit_fighter, controller))
    controller.item_wanted.connect(partial(edit_carried, controller))
