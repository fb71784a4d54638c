import { test } from 'vitest'
import { expect, useBrowser } from '../support/browser.js'
import { actThrough, button } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { questAtWork, taskAtWork } from '../support/quests.js'
import { newSecret } from '../support/stored-text.js'

const guild = useGuild()
const open = useBrowser(guild)

test('a passage that is redacted on one page leaves the page that another person has open', async () => {
  const [mira, noor] = [await guild.member('Mira'), await guild.member('Noor')]
  const secret = newSecret()
  const quest = await questAtWork(mira, [noor])
  const { code } = await taskAtWork(mira, quest, noor, { title: `Log in with ${secret}` })
  const watching = await open(noor, `/tasks/${code}`)
  await expect(watching.locator('main')).toContainText(secret)

  const page = await open(mira, `/quests/${quest.code}`)
  await actThrough(button(page, 'Redact text'), { 'Text to erase': secret })
  for (const each of [page, watching]) {
    await expect(each.locator('main')).toContainText('Log in with [redacted]')
    await expect(each.locator('body')).not.toContainText(secret)
  }
})

test("a moderator is told that it erases everyone's text", async () => {
  const { code } = await questAtWork(await guild.member(), [await guild.member()])
  const page = await open(await guild.moderator(), `/quests/${code}`)
  await button(page, 'Redact text').click()
  await expect(page.getByRole('dialog')).toContainText('all that anyone wrote in this party')
})
