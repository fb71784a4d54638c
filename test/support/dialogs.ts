import { expect } from './browser.js'

export const button = (scope, name) => scope.getByRole('button', { name, exact: true })

export const region = (page, name) => page.getByRole('region', { name, exact: true })

/** Fills the open dialog's fields, given by label, and sends it. */
export async function send(page, fields = {}) {
  const dialog = page.getByRole('dialog')
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text)
  await dialog.locator('[type=submit]').click()
}

/** Opens a dialog, sends it, and waits until it has closed. */
export async function actThrough(opener, fields = {}) {
  await opener.click()
  await send(opener.page(), fields)
  await expect(opener.page().getByRole('dialog')).toHaveCount(0)
}
