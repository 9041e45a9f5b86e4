"""Saving the companies being compared as a group, and coming back to one."""

from typing import Any

import streamlit as st

from scopelens.ui.controls import PEERS
from scopelens.ui.panel import toast, toasting_errors
from scopelens.ui.workbench import Workbench


def group_choice(bench: Workbench) -> None:
    """A box that puts a saved group's companies into the company filter."""
    groups = bench.library.groups()

    def choose() -> None:
        if members := groups.get(st.session_state["group"]):
            present = [report.company for report in bench.library.reports(company=members)]
            if not present:
                toast("None of this group's companies is in the library now.", "error")
            st.session_state.update(company=list(dict.fromkeys(present)), sector=[])

    # The box names a group only while the filter holds exactly its companies.
    chosen = set(st.session_state.get("company", ()))
    if set(groups.get(st.session_state.get("group", ""), ())) != chosen or not chosen:
        st.session_state["group"] = next((name for name in groups if set(groups[name]) == chosen), None)
    placeholder = "Choose" if groups else "None yet"
    st.selectbox(
        "Saved group", groups, None, key="group", placeholder=placeholder, on_change=choose, width=220
    )


def group_menu(bench: Workbench) -> None:
    """A menu that saves the companies that pass the filters under a name, or forgets the chosen group."""

    def save() -> None:
        with toasting_errors():
            bench.check_writable()
            name = st.session_state["group_name"].strip()
            filters: dict[str, Any] = {key: st.session_state[key] or None for key in PEERS}
            members = bench.library.save_group(name, bench.library.compare(**filters).companies)
            st.session_state.update(company=members, sector=[], group=name)
            toast(f"Saved the group {name}.")

    def forget(name: str) -> None:
        with toasting_errors():
            bench.check_writable()
            bench.library.remove_group(name)
            toast(f"Forgot the group {name}.")

    with st.popover("Save group", icon=":material/bookmark_add:"):
        with st.form("save_group", clear_on_submit=True, border=False):
            st.text_input("A name for these companies", key="group_name")
            st.form_submit_button("Save", type="primary", on_click=save)
        if group := st.session_state["group"]:
            st.button("Forget the chosen group", on_click=forget, args=(group,))
