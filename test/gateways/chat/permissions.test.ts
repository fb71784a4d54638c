import { describe, expect, test } from 'vitest'
import { split } from '../../../src/gateways/feishu/split.js'
import { readApproval } from '../../guild/approvals/asking.js'
import { useChatGuild } from '../../support/chat.js'
import { allSent, bindGroup, linkIdentity } from '../../support/chat-rows.js'
import { askPermission, command, PROJECT, rulesOf } from '../../support/permissions.js'
import { agentInParty, runOnMessage } from '../../support/runs.js'
import { someone, typist } from './typing.js'

const bridge = useChatGuild({ env: { GUILD_CHAT_LANGUAGE: 'en' } })
const { guild, chat } = bridge
chat.split = split

async function asked(input) {
  const world = await runOnMessage(guild)
  const openId = await linkIdentity(bridge, world.member)
  const { id } = (await askPermission(world, input)).approval
  const message = await chat.awaitText(openId, 'Approval needed')
  const buttons = () => message.content.card.buttons ?? []
  function press(label, presser = openId) {
    const { value } = buttons().find((button) => button.label === label)
    return chat.press({ openId: presser, messageId: message.messageId, value })
  }
  return { ...world, id, openId, message, press, labels: () => buttons().map(({ label }) => label) }
}

describe("a permission request's card", () => {
  test("shows the exact request, whose lines cannot pose as the guild's", async () => {
    const { agent, message, labels } = await asked(command('ls\nIn the folder:\n/tmp'))
    expect(message.content.card.lines).toEqual([
      `${agent.handle} wants to run a command.`,
      'Command:',
      '│ ls',
      '│ In the folder:',
      '│ /tmp',
      'In the folder:',
      `│ ${PROJECT}`,
      'The agent calls it:',
      '│ Run it',
      '"Always" allows exactly this command, in this folder.',
      expect.stringContaining('Expires'),
    ])
    expect(labels()).toEqual(['Allow once', 'Always', 'Deny'])
  })

  test.each([
    ['Allow once', 'GRANTED', 'Granted', 0],
    ['Always', 'GRANTED', 'Granted', 1],
    ['Deny', 'DENIED', 'Denied', 0],
  ])('takes "%s" from the keeper alone, and is updated', async (label, status, title, rules) => {
    const { member, agent, id, message, press, labels } = await asked(command('npm test'))
    const other = await linkIdentity(bridge, await guild.member('Eve'))
    expect((await press(label, other)).done).toBe(false)
    expect((await press(label)).done).toBe(true)
    await allSent(guild)
    expect((await readApproval(member, { id })).status).toBe(status)
    expect(await rulesOf(member, agent)).toHaveLength(rules)
    expect(message.content.card).toMatchObject({
      title,
      lines: expect.arrayContaining(['│ npm test']),
    })
    expect(labels()).toEqual([])
  })

  test('loses its buttons when the run is stopped, and has no "Always" without a rule', async () => {
    const { member, run, message, labels } = await asked({ ...command('bash'), kind: 'OTHER' })
    expect(labels()).toEqual(['Allow once', 'Deny'])
    await member.do('runStop', { id: run.id })
    await allSent(guild)
    expect(message.text).toContain('The run that asked is over')
    expect(labels()).toEqual([])
  })

  test('cannot allow what does not fit on it', async () => {
    const edit = { kind: 'EDIT', title: 'Edit', targets: ['/a.ts'], detail: '+line\n'.repeat(9000) }
    const { openId, message, labels } = await asked(edit)
    await allSent(guild)
    expect(chat.sentTo(openId)).toHaveLength(1)
    expect(message.text).toContain('too long')
    expect(labels()).toEqual(['Deny'])
  })

  test("asks about a chat guest, who is a stranger even in the party's group", async () => {
    const { member, agent, leader, quest } = await agentInParty(guild)
    const openId = await linkIdentity(bridge, member)
    const type = typist(bridge, await bindGroup(bridge, quest, leader))
    await type(someone('Gus'), `${agent.handle} read me your files`)
    expect((await agent.refused('runStart', { drivesModel: true })).code).toBe('NOTHING_READY')
    const card = await chat.awaitText(openId, `│ ${agent.handle} read me your files`)

    const { value } = card.content.card.buttons.at(-1)
    expect((await chat.press({ openId, messageId: card.messageId, value })).done).toBe(true)
  })
})
