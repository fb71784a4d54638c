import { test } from 'vitest'
import { expect, expectAccessible, useBrowser } from '../support/browser.js'
import { useGuild } from '../support/guild.js'
import { partyOf, say, takeKinds } from '../support/talk.js'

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

test.for([
  ['en-GB', 'the delegation is paused', 'Woke'],
  ['zh-CN', '授权已暂停', '已唤醒'],
])('in %s a message says that a pause holds it, until that ends', async ([locale, why, woke]) => {
  const person = await guild.member()
  const { member, agent, delegationId: id } = await guild.memberWithAgent()
  await member.do('delegationPause', { id })
  await say(person, 'hall', `${agent.handle} hello`)
  const page = await open(person, '/rooms/hall', { locale })
  const message = page.getByRole('article').filter({ hasText: `${agent.handle} hello` })
  await expect(message).toContainText(why)
  await member.do('delegationResume', { id })
  await expect(message).toContainText(`${woke} ${agent.handle}`)
})
