import { expect, test } from 'vitest'
import { partsOf } from '../../src/cli/terminal/parts.js'
import { quotedBlock } from '../../src/cli/terminal/text.js'
import { HEAVIEST_REPLY, weightOf } from '../../src/client/text-weight.js'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { addTask } from '../support/quests.js'
import { partyOf } from '../support/talk.js'

const guild = useGuild()

const lines = (count) => Array.from({ length: count }, (_, line) => `第 ${line} 行`).join('\n')
const joined = (parts) => parts.join('\n').replaceAll('\n  │…', '')

test.each([
  ['short', 'Done.'],
  ['of many lines', lines(9000)],
  ['of one line', 'Status  completed 𠮷'.repeat(9000)],
  ['of both', `${lines(9)}\n${'x'.repeat(30_000)}\n${lines(900)}`],
])("a text that is %s is all in its parts, and no line of it passes for the guild's", (_, text) => {
  const parts = partsOf(quotedBlock(text))
  expect(joined(parts)).toBe(quotedBlock(text))
  for (const part of parts) {
    expect(weightOf(part)).toBeLessThan(HEAVIEST_REPLY)
    expect(part.isWellFormed()).toBe(true)
    expect(part.split('\n').filter((line) => !line.startsWith('  │'))).toEqual([])
  }
})

test('a text that just fits a reply is one part', () => {
  expect(partsOf('x'.repeat(HEAVIEST_REPLY))).toHaveLength(1)
  expect(partsOf('x'.repeat(HEAVIEST_REPLY + 1))).toHaveLength(2)
})

test('a long view comes in parts, an act points to the view, and JSON stays whole', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const description = lines(1000)
  const { code } = await addTask(person, party, { assigneeId: agents[0].id, description })
  const cli = await cliFor(agents[0])
  async function run(...args) {
    const printed = await cli.attempt(['task', ...args, code])
    expect(weightOf(printed.stdout + printed.stderr)).toBeLessThanOrEqual(HEAVIEST_REPLY)
    return printed
  }

  expect((await run('start')).stdout).toMatch(/Attempt +1\n.*`guild task view` has the rest\.]\n$/s)
  const first = await run('view')
  const [, next] = /add --part (\S+)\./.exec(first.stderr)
  const second = await run('view', '--part', next)
  expect(second.stderr).toBe('')
  const parts = [first, second].map(({ stdout }, index) =>
    stdout.replace(`\n[Part ${index + 1} of 2]\n`, ''),
  )
  expect(`${joined(parts)}\n`).toBe(await cli.text(['task', 'view', code, '--part', 'all']))
  expect(joined(parts)).toContain(quotedBlock(description))
  expect((await cli.json(['task', 'view', code])).description).toBe(description)
  expect(await run('view', '--part', '3')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('from 1 to 2'),
  })

  await person.do('taskUpdate', { id: code, input: { description: `New\n${description}` } })
  expect((await run('view', '--part', next)).stderr).toContain('earlier parts have changed')
})
