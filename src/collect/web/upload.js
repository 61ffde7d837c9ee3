"use strict";

const uploadForm = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const chooser = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const answer = /** @type {HTMLOutputElement} */ (document.querySelector("output"));

uploadForm.addEventListener("submit", async (event) => {
  event.preventDefault();
  answer.textContent = "Sending…";
  try {
    const response = await fetch("./", {method: "POST", body: chooser.files && chooser.files[0]});
    answer.textContent = await response.text();
  } catch (error) {
    answer.textContent = `The report was not sent: ${error}`;
  }
});
