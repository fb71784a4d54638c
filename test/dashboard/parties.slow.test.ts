import { test } from 'vitest'
import { expect, expectAccessible, useBrowser } from '../support/browser.js'
import { actThrough, button, region } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { publish } from '../support/quests.js'
import { propose, readParty, standingParty } from '../support/teams.js'

const guild = useGuild()
const open = useBrowser(guild)

test('a person creates a party, staffs it, passes the lead, leaves and applies again', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const rover = await guild.freeAgent()
  const page = await open(member, '/parties')
  await actThrough(button(page, 'Create a party'), { Name: '<b>Wardens</b>' })
  await expect(page.locator('h1')).toHaveText('<b>Wardens</b>')
  const party = { id: page.url().split('/').at(-1) }

  await actThrough(button(page, 'Invite'), { Handle: agent.handle })
  await actThrough(button(page, 'Remove'))
  await propose(rover, 'partyApply', party)
  await actThrough(button(page, 'Decline'))
  await propose(rover, 'partyApply', party)
  await button(page, 'Accept').click()
  await expect(region(page, 'Members')).toContainText('Rover')
  await expectAccessible(page)

  await actThrough(button(page, 'Pass the lead'))
  await actThrough(button(page, 'Leave'))
  await actThrough(button(page, 'Apply'))
  await expect(page.getByText('Waits for Rover')).toBeVisible()
})

test("the list leads to a party's quest, and drops a party that is disbanded", async () => {
  const mira = await guild.member('Mira')
  const quest = await publish(mira)
  const party = await standingParty(mira)
  const page = await open(mira, '/parties?mine=yes')
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Marsh wardens' }).click()
  await actThrough(button(page, 'Disband'))
  expect(await readParty(mira, party)).toEqual({ status: 'DISBANDED' })
  await page.goBack()
  await expect(page.getByRole('link', { name: 'Map the marsh' })).toHaveAttribute(
    'href',
    `/quests/${quest.code}`,
  )
  await expect(page.getByRole('link', { name: 'Marsh wardens' })).toHaveCount(0)

  await page.goto(`/parties/${quest.partyId}`)
  await expect(page).toHaveURL(`/quests/${quest.code}`)
})
