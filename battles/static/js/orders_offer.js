// Offers standing orders. Closed with no answer, it asks again at the next visit.

const offer = document.getElementById("orders-offer");
htmx.process(offer); // Or a tap before the page has loaded would close it, and save nothing.
offer.showModal();

offer.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) htmx.trigger(document.body, "orders-changed");
  offer.close(); // After a failure too, or it would hide the reason.
});
