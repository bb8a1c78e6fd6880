// The frame round every page.
document.querySelector(".top nav [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });

const account = document.querySelector(".account");
addEventListener("click", ({ target }) => account?.contains(target) || account?.removeAttribute("open"));
addEventListener("keydown", ({ key }) => key === "Escape" && account?.removeAttribute("open"));
