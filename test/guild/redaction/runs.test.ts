import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { agentInParty, readRun, startRun } from '../../support/runs.js'
import { newSecret, tablesHolding } from '../../support/stored-text.js'
import { say } from '../../support/talk.js'

const guild = useGuild()

/** A run that has repeated the leader's message in its prompt, a tool's result and its error. */
async function runThatRepeats(passage) {
  const world = await agentInParty(guild)
  const { agent, leader, quest } = world
  const { message } = await say(leader, quest, `${agent.handle} ${passage}`)
  const run = await startRun(agent)
  const entries = [
    { kind: 'PROMPT', text: `Someone wrote: ${JSON.stringify(message.text)}` },
    { kind: 'TOOL_RESULT', text: JSON.stringify({ text: message.text }) },
    { kind: 'MESSAGE', text: 'Thank you' },
  ]
  await agent.do('runReport', { id: run.id, entries })
  await agent.do('runFail', { id: run.id, reason: `Bad input: ${message.text}`, kind: 'SIGN_IN' })
  return { ...world, message, run }
}

test.each(['messageRedact', 'textRedact'])(
  "%s reaches the copies in another side's run",
  async (name) => {
    const secret = newSecret()
    const passage = `use "${secret}"\nas the password`
    const { member, leader, quest, message, run } = await runThatRepeats(passage)
    await leader.do(
      name,
      name === 'textRedact' ? { id: quest.id, text: passage } : { id: message.id },
    )
    expect(await tablesHolding(guild, secret)).toEqual([])
    const { entries } = await readRun(member, run, 'entries { nodes { text } }')
    expect(entries.nodes.at(-1).text).toBe('Thank you')
  },
)

test("someone in the party can neither erase nor guess a transcript's own words", async () => {
  const { member, leader, quest } = await runThatRepeats('hello')
  const args = { id: quest.id, text: 'Thank you' }
  expect((await leader.refused('textRedact', args)).code).toBe('NOT_FOUND')
  expect((await member.do('textRedact', args)).count).toBe(1)
})
