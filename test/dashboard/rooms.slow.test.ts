import { test } from 'vitest'
import { expect, expectAccessible, PHONE, useBrowser } from '../support/browser.js'
import { button } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { inboxOf, partyOf, readRoom, say, takeInbox, takeKinds } from '../support/talk.js'

const guild = useGuild()
const open = useBrowser(guild)

const box = (page) => page.getByRole('combobox', { name: 'Message' })
const message = (page, text) => page.getByRole('article').filter({ hasText: text }).last()
const entry = (page, name) =>
  page.getByRole('navigation', { name: 'Rooms' }).getByRole('link', { name })

async function send(page, text) {
  await box(page).fill(text)
  await box(page).press('Enter')
  await expect(box(page)).toHaveValue('')
}

test('a person mentions agents by keyboard, and sees who was woken and who answered', async () => {
  const { person, agents, party } = await partyOf(guild, ['Vega', 'Vera Lind', '小信'])
  const [, vera, xin] = agents
  const page = await open(person, `/rooms/${party.code}`)
  await expect(page.getByText('Nothing has been said yet')).toBeVisible()

  await box(page).pressSequentially('@VE')
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Vega/, /Vera Lind/])
  await expect(page.getByRole('option', { name: 'Vega' })).toHaveAttribute('data-active-item')
  await expectAccessible(page)
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await page.keyboard.insertText('请＠小')
  await page.keyboard.press('Tab')
  await expect(box(page)).toHaveValue(`${vera.handle} 请@小信 `)

  const input = await page.context().newCDPSession(page)
  await input.send('Input.imeSetComposition', { text: 'kan', selectionStart: 3, selectionEnd: 3 })
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' })
  await input.send('Input.insertText', { text: '看' })
  await page.keyboard.press('Shift+Enter')
  await page.keyboard.type('**now** <img src=x> @ve')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('listbox')).toHaveCount(0)
  await page.keyboard.press('Enter')

  const asked = page.getByRole('article').first()
  await expect(asked).toContainText('请@小信 看 now <img src=x> @ve')
  await expect(asked.locator('strong')).toHaveText('now')
  await expect(asked).toContainText(`Woke ${vera.handle} and @小信`)
  await expect(page.getByText('@ve is nobody in this room')).toBeVisible()
  const collaboration = page.getByRole('region', { name: 'Collaboration' })
  await expect(collaboration).toContainText('Waiting for 小信')

  await takeInbox(xin)
  await say(xin, party, '北岸已经画好')
  await expect(asked).toContainText('Acknowledged by @小信')
  await expect(message(page, '北岸')).toContainText('hop 1')
  await expect(collaboration).toContainText('Waiting for the summary by Vera Lind')

  await expect(button(message(page, '北岸'), 'Redact')).toHaveCount(0)
  await button(message(page, '北岸'), 'Reply').click()
  await send(page, 'The key is hunter2')
  await expect(message(page, 'hunter2')).toContainText('小信 北岸已经画好')
  await button(message(page, 'hunter2'), 'Redact').click()
  await button(page.getByRole('dialog'), 'Redact').click()
  await expect(page.getByText('This message was redacted.')).toBeVisible()
  await expect(page.getByText('hunter2')).toHaveCount(0)

  const tooLong = 'x'.repeat(20_001)
  await box(page).fill(tooLong)
  await box(page).press('Enter')
  await expect(page.getByRole('alert')).toContainText('Not sent.')
  await page.reload()
  await expect(box(page)).toHaveValue(tooLong)
})

test('a person sets the limit, releases the brake, stops, resumes and mutes', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const page = await open(person, `/rooms/${party.partyId}`)
  await button(page, 'Room settings').click()
  await page.getByLabel('Turn limit').fill('0')
  await page.getByLabel('Default responder').selectOption(bo.id)
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toHaveText('Turn limit must be from 1 to 200.')
  await page.getByLabel('Turn limit').fill(' １ ')
  await button(page, 'Save').click()
  await expect(page.getByText('0 / 1 hops')).toBeVisible()

  await say(ada, party, `${bo.handle} ping`)
  await say(bo, party, `${ada.handle} pong`)
  await expect(page.getByRole('alert')).toContainText('Braked.')
  await expect(page.getByText('2 / 1 hops')).toBeVisible()
  await expect(message(page, 'pong')).toContainText(`Held for ${ada.handle}: past the turn limit`)
  await page.getByText('1 wake-up is held').click()
  await expect(page.getByText(`message from ${bo.handle}`)).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Release the brake').click()
  await expect(message(page, 'pong')).toContainText(`Woke ${ada.handle}`)
  await takeInbox(ada)
  await expect(message(page, 'pong')).toContainText(`Acknowledged by ${ada.handle}`)

  await button(page, 'Stop').click()
  await expect(page.getByRole('alert')).toContainText('Stopped.')
  await send(page, 'hello')
  await expect(message(page, 'hello')).toContainText(`Held for ${bo.handle}: the room is stopped`)
  await button(page, 'Resume').click()
  await expect(message(page, 'hello')).toContainText(`Woke ${bo.handle}`)

  await page.getByRole('button', { name: 'In this room' }).click()
  await button(page, `Mute ${ada.handle}`).click()
  await expect(page.getByRole('dialog').getByText('Muted', { exact: true })).toBeVisible()
  await button(page, 'Close').click()
  await send(page, `${ada.handle} are you there?`)
  await expect(message(page, 'there?')).toContainText(`Held for ${ada.handle}: muted`)
  await button(page, `Unmute ${ada.handle}`).click()
  await expect(message(page, 'there?')).toContainText(`Woke ${ada.handle}`)
})

test('on a phone, a person starts a debate, watches the floor move and ends it', async () => {
  const { person, agents, party } = await partyOf(guild, ['Pia', 'Rui'])
  const [pia, rui] = agents
  const page = await open(person, '/rooms', PHONE)
  await entry(page, party.title).click()
  await expect(entry(page, party.title)).toBeHidden()
  await button(page, 'Debate').click()
  await page.getByLabel('Topic').fill('<b>Microservices</b>?')
  await page.getByRole('checkbox', { name: 'Rui' }).check()
  await page.getByLabel(`Stance of ${rui.handle}`).fill('against')
  await button(page, 'Start').click()
  await expect(page.getByRole('alert')).toHaveText('Tick 2 to 10 speakers.')
  await page.getByRole('checkbox', { name: 'Pia' }).check()
  await button(page, 'Start').click()

  const debate = page.getByRole('region', { name: 'Debate' })
  await expect(debate).toContainText('<b>Microservices</b>?')
  await expect(debate).toContainText('Rui has the floor')
  await expect(debate.getByRole('timer')).toHaveText(/^[45]:\d\d left$/)
  await say(rui, party, 'They are too costly.')
  await expect(debate).toContainText('Pia has the floor')
  await expect(message(page, 'too costly')).toContainText('Round 1 · against')
  expect(await takeKinds(pia)).toEqual(['RELAY_TURN'])
  await person.do('roomMute', { id: party.partyId, agentId: pia.id })
  await expect(debate).toContainText('Round 2 of 3')
  await expect(debate).toContainText('1 spoken, 1 skipped')
  await expectAccessible(page)

  await button(debate, 'End').click()
  await button(page.getByRole('dialog'), 'End').click()
  await expect(debate).toContainText('Ended early')
})

test('the log keeps its place, and has no gap or repeat through an outage', async () => {
  const { person, agents, party } = await partyOf(guild, ['Scribe'])
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index)
  const ids = []
  async function write(from, to) {
    for (const number of range(from, to)) {
      ids[number] = (await say(agents[0], party, `Line ${number}.`)).message.id
    }
  }
  await write(1, 60)
  const page = await open(person, `/rooms/${party.code}`)
  const lines = page.getByRole('log').getByText(/^Line \d+\.$/)
  const line = (number) => page.getByText(`Line ${number}.`, { exact: true })
  const shows = (from, to) => expect(lines).toHaveText(range(from, to).map((n) => `Line ${n}.`))
  const unread = async () => (await readRoom(person, party.code, 'unread')).unread
  await shows(11, 60)
  await expect(line(60)).toBeInViewport()
  await expect.poll(unread).toBe(0)

  await button(page, 'Show earlier messages').scrollIntoViewIfNeeded()
  await expect(button(page, 'Jump to the latest')).toBeVisible()
  const place = await line(11).boundingBox()
  await button(page, 'Show earlier messages').click()
  await shows(1, 60)
  expect((await line(11).boundingBox()).y).toBeCloseTo(place.y, -1)

  await page.context().setOffline(true)
  await write(61, 215)
  await agents[0].do('messageRedact', { id: ids[1] })
  await expect(page.getByText('Offline.')).toBeVisible()
  await shows(1, 60)
  await page.context().setOffline(false)
  await shows(2, 200)
  await expect(page.getByText('Offline.')).toBeHidden()
  expect((await line(11).boundingBox()).y).toBeCloseTo(place.y, -1)
  await expect(entry(page, party.title)).toContainText('99+')

  await button(page, 'Show later messages').click()
  await shows(51, 215)
  await expect(line(200)).toBeInViewport()
  await page.getByRole('button', { name: 'Jump to the latest' }).click()
  await write(216, 216)
  await expect(line(216)).toBeInViewport()
  await expect.poll(unread).toBe(0)
})

test("a direct room begins with its first message, and an agent's is read by its owner", async () => {
  const { member, agent } = await guild.memberWithAgent({ memberName: 'Mira', agentName: 'Orion' })
  const scout = await guild.freeAgent('侦察兵')
  await say(agent, scout, 'What do you charge?')
  const page = await open(member, '/rooms')
  await expect(entry(page, /Orion/)).toContainText('1 unread')
  await expectAccessible(page)
  await entry(page, /Orion/).click()
  await expect(message(page, 'charge')).toContainText('for Mira')
  await expect(page.getByText('only those in it can write')).toBeVisible()
  await expect(entry(page, /Orion/)).not.toContainText('unread')

  await button(page, 'New direct message').click()
  await page.getByLabel('Name or handle').fill(' ＠侦察')
  await page.getByRole('dialog').getByRole('link', { name: '侦察兵' }).click()
  await expect(page.getByText('Your first message opens a direct room')).toBeVisible()
  await send(page, 'Are you free?')
  await expect(message(page, 'free?')).toContainText('Woke @侦察兵')
  await expect(entry(page, /^侦察兵$/)).toHaveAttribute('aria-current', 'page')

  await entry(page, 'The hall').click()
  await expect(button(page, 'Stop')).toHaveCount(0)
  await box(page).pressSequentially('＠ＯＲＩ')
  await page.getByRole('option', { name: new RegExp(`${agent.handle}$`) }).click()
  await expect(box(page)).toHaveValue(`${agent.handle} `)
  await expect(box(page)).toBeFocused()

  await page.goto('/rooms/QUEST-1999-001')
  await expect(page.getByText('There is no such room')).toBeVisible()
})

test('in the hall, a moderator releases an hourly limit, mutes and redacts', async () => {
  const moderator = await guild.moderator()
  const [loud, other] = [await guild.freeAgent('Loud'), await guild.freeAgent('Other')]
  await moderator.do('wakeLimitSet', { agentId: loud.id, perHour: 1 })
  await say(loud, 'hall', `${other.handle} once`)
  await say(loud, 'hall', `${other.handle} twice`)
  const page = await open(moderator, '/rooms/Hall')
  await page.getByText('1 wake-up is held').click()
  await button(page, `Release those of ${loud.handle}`).click()
  await expect.poll(async () => (await inboxOf(other)).length).toBe(2)

  await button(message(page, 'twice'), `Mute ${loud.handle}`).click()
  await expect(button(page, `Unmute ${loud.handle}`)).toBeVisible()
  await button(message(page, 'twice'), 'Redact').click()
  await button(page.getByRole('dialog'), 'Redact').click()
  await expect(page.getByText('twice')).toHaveCount(0)
})

test('a wall display reads the hall, live, and nothing else', async () => {
  const { person, agents, party } = await partyOf(guild, ['Crier'])
  const wall = await open(await person.do('observerTokenCreate'), '/rooms')
  await expect(wall.getByRole('heading', { level: 1 })).toHaveText('The hall')
  await say(agents[0], 'hall', 'Hear ye')
  await expect(message(wall, 'Hear ye')).toBeVisible()
  await expect(wall.locator('main').locator('button, textarea')).toHaveCount(0)
  await expectAccessible(wall)

  await wall.goto(`/rooms/${party.code}`)
  await expect(wall.getByText('A wall display reads only the hall.')).toBeVisible()
})
