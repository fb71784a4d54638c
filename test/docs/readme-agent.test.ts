import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { packageFile } from '../../src/platform/package-files.js'
import { useGuild } from '../support/guild.js'
import { addTask } from '../support/quests.js'
import { awaitInbox, partyOf } from '../support/talk.js'

const guild = useGuild()

const [, source] = /```js\n(.*?)\n```/s.exec(readFileSync(packageFile('README.md'), 'utf8'))

test("the README's agent has at most 20 lines, and does its tasks in their order", async () => {
  expect(source.split('\n').length).toBeLessThanOrEqual(20)
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [{ id: assigneeId, token }] = agents
  const cancelled = await addTask(person, party, { assigneeId })
  await person.do('taskCancel', { id: cancelled.id })
  const first = await addTask(person, party, { title: 'First', assigneeId })
  await addTask(person, party, { title: 'Second', assigneeId, dependsOn: [first.id] })

  // Inside the package, its own name leads to what it exports.
  const agent = spawn(process.execPath, ['--input-type=module', '-e', source], {
    cwd: packageFile(''),
    env: { GUILD_URL: guild.url, GUILD_TOKEN: token },
    stdio: 'inherit',
  })
  onTestFinished(() => void agent.kill())

  const done = []
  while (done.length < 2) {
    const items = await awaitInbox(person)
    done.push(...items.filter((item) => item.kind === 'TASK_COMPLETED'))
  }
  const read = await person.query(
    'query ($id: ID!) { party(id: $id) { deliverables { nodes { content } } } }',
    { id: party.code },
  )
  expect(read.party.deliverables.nodes.map((each) => each.content.split(',')[0])).toEqual([
    'First: done',
    'Second: done',
  ])
})
