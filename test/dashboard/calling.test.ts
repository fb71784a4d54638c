import { test } from 'vitest'
import { expect, expectAccessible, useBrowser } from '../support/browser.js'
import { useGuild } from '../support/guild.js'
import { partyOf, takeKinds } from '../support/talk.js'

const guild = useGuild()
const open = useBrowser(guild)

const box = (page) => page.getByRole('combobox', { name: 'Message' })

test('the composer offers everyone in a party: last, until it is typed out', async () => {
  const { person, agents, party } = await partyOf(guild, ['Allen', 'Bo'])
  const page = await open(person, `/rooms/${party.code}`)
  const options = page.getByRole('listbox').getByRole('option')
  await box(page).pressSequentially('@al')
  await expect(options).toHaveText([/Allen/, /Everyone in the party/])
  await expectAccessible(page)
  await page.keyboard.type('l')
  await expect(options).toHaveText([/Everyone in the party/, /Allen/])
  await page.keyboard.press('Enter')
  await expect(box(page)).toHaveValue('@all ')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('article')).toContainText(/Woke @\S+ and @/)
  for (const agent of agents) expect(await takeKinds(agent)).toEqual(['MESSAGE'])
})
