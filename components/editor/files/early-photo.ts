/**
 * An inline script. The editor's own empties the file picker, so a photo is still in it only if the
 * form is sent before that script has come, and nothing has looked for a location.
 */
export const ASK_ABOUT_EARLY_PHOTO = `
addEventListener("submit", (event) => {
  const picked = event.target.querySelector("[data-takes-pictures]")?.files ?? [];
  if (![...picked].some(({ type }) => type.startsWith("image/"))) return;
  if (!confirm("The editor has not loaded yet, so a photo keeps the location where it was taken. Send it anyway?"))
    event.preventDefault();
}, true);`;
