"""The look of Streamlit's widgets. `assets/base.css` has the same colours for our own markup."""

TEAL, INK, LINE = "#0f5c5a", "#17262b", "#d9e0df"

THEME = {
    "theme.base": "light",
    "theme.primaryColor": TEAL,
    "theme.linkColor": TEAL,
    "theme.textColor": INK,
    "theme.backgroundColor": "#f7f8f6",
    "theme.secondaryBackgroundColor": "#ffffff",
    "theme.borderColor": LINE,
    "theme.showWidgetBorder": True,
    "theme.baseRadius": "6px",
    "theme.baseFontSize": 15,
    "theme.paddingTop": "1rem",
    "theme.paddingBottom": "3rem",
}
