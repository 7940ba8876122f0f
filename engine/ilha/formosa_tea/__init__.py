"""Formosa Tea 台灣製茶錄. The rules are in docs/formosa-tea.md."""
