import { test } from 'vitest'
import { expect, useBrowser } from '../support/browser.js'
import { button } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'

const guild = useGuild()
const open = useBrowser(guild)

test('an amount with two readings is refused, with a way to write each', async () => {
  const page = await open(await guild.member(), '/quests/new')
  await page.getByLabel('Title').fill('Map the marsh')
  await page.getByLabel('Reward').fill('1.125')
  await button(page, 'Publish').click()
  await expect(page.getByRole('alert')).toContainText('Write 1125 for thousands, or 1.1250 for')
  await page.getByLabel('Reward').fill('1.1250')
  await button(page, 'Publish').click()
  await expect(page.getByText('1.125 USD')).toBeVisible()
})
