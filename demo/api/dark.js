// The site has no light look, and TypeDoc has no option that picks a theme.
document.documentElement.dataset.theme = "dark";
