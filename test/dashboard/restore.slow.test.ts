import { test } from 'vitest'
import { expect, useBrowser } from '../support/browser.js'
import { button } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { backUp } from '../support/restore.js'
import { say } from '../support/talk.js'

const guild = useGuild()
const open = useBrowser(guild)

test('pages that were open during a restore show the restored guild, and stay live', async () => {
  const person = await guild.member()
  await say(person, 'hall', 'Line kept.')
  const restore = await backUp(guild)
  const room = await open(person, '/rooms/hall')
  for (let count = 0; count < 60; count++) await say(person, 'hall', 'Line lost.')
  const lines = room.getByRole('log').getByText(/^Line \w+\.$/)
  await room.reload()
  await button(room, 'Show earlier messages').scrollIntoViewIfNeeded()
  await expect(button(room, 'Jump to the latest')).toBeVisible()
  const lostPage = `/activity?activity-page=${await person.activityCursor()}`
  await restore()

  await expect(lines).toHaveText(['Line kept.'])
  await say(person, 'hall', 'Line new.')
  await expect(lines).toHaveText(['Line kept.', 'Line new.'])

  await room.goto(lostPage)
  await expect(room.getByText(/restored/)).toBeVisible()
  await room.getByRole('link', { name: 'First page' }).click()
  await expect(room.locator('main').getByRole('listitem').first()).toBeVisible()
})
