/** Leaves a form that has been saved or given up. */
export function leaveFor(path: string): void {
  // Back must not bring up the form as it was left: full, and still sending.
  window.addEventListener("pageshow", () => location.reload());
  location.assign(path);
}
