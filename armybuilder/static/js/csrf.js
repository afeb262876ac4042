// Signing in changes the CSRF token. A page that was already open sends the cookie's, not its own.

const FIELD = "csrfmiddlewaretoken";

const currentToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

export const csrfHeaders = () => ({ "X-CSRFToken": currentToken() });

function refresh(formData) {
  if (formData.has(FIELD)) formData.set(FIELD, currentToken());
}

document.addEventListener("formdata", ({ formData }) => refresh(formData), { capture: true });

document.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, csrfHeaders());
  refresh(detail.formData);
});
