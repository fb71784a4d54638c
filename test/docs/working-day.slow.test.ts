import { spawn } from 'node:child_process'
import { expect, onTestFinished, test } from 'vitest'
import { packageFile } from '../../src/platform/package-files.js'
import { Machine } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { addTask, readTask } from '../support/quests.js'
import { useReceiver } from '../support/receiver.js'
import { inboxOf, partyOf, say, takeInbox, until } from '../support/talk.js'
import { blocks, read } from './pages.js'

// A day in which a person reassigns, cancels and rewrites work under two agents. Each asks a scripted
// model, which answers when the test lets it, so the person can act while an agent is in mid-task.

const guild = useGuild()

async function scriptedModel() {
  const receiver = await useReceiver({ status: null })
  let asked = 0
  return {
    url: receiver.origin,
    calls: receiver.calls,
    /** Waits for the next wake-up that reaches the model. */
    async next() {
      const { body, response } = await until(() => receiver.calls[asked])
      asked += 1
      return { ...JSON.parse(body), answer: (text = '') => response.end(text) }
    },
  }
}

const ask = (url, entry) =>
  `(await fetch('${url}', { method: 'POST', body: JSON.stringify(${entry}) })).text()`

/** The README's agent, with a call to the model where it says to put one. */
function startReadmeAgent({ token }, model) {
  const [source] = blocks(read('README.md'), 'js')
  const withModel = source.replace(/return `.*`/, `return ${ask(model.url, '{ item, context }')}`)
  const agent = spawn(process.execPath, ['--input-type=module', '-e', withModel], {
    cwd: packageFile(''),
    env: { GUILD_URL: guild.url, GUILD_TOKEN: token },
    stdio: 'inherit',
  })
  onTestFinished(() => void agent.kill())
}

/** `guild listen`, with a command that shows every item to the model, and works through `guild task`. */
async function startListener(agent, model) {
  const machine = new Machine()
  const handler = machine.file(
    'handler.mjs',
    `import { execFileSync } from 'node:child_process'
    import { json } from 'node:stream/consumers'
    const entry = await json(process.stdin)
    const { kind, task } = entry.item
    const guild = (...words) =>
      execFileSync(process.execPath, [${JSON.stringify(packageFile('dist/cli/main.js'))}, ...words])
    const isOrder = ['TASK_ASSIGNED', 'TASK_READY'].includes(kind)
    if (isOrder) guild('task', 'start', task.code)
    await ${ask(model.url, 'entry')}
    if (isOrder) guild('task', 'complete', task.code)`,
  )
  const cli = await machine.signIn(agent)
  return cli.start(['listen', '--exec', `"${process.execPath}" "${handler}"`])
}

test('no handler starts for dead work, and none lacks what it needs', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const [adasModel, bosModel] = [await scriptedModel(), await scriptedModel()]
  const give = (agent, title, more) =>
    addTask(person, party, { title, assigneeId: agent.id, ...more })
  const cancel = ({ id }) => person.do('taskCancel', { id })
  const describeQuest = (description) =>
    person.do('questUpdate', { id: party.id, input: { description } })
  const completed = (task) =>
    until(async () => (await readTask(person, task)).status === 'COMPLETED')

  await describeQuest('Depths are in feet.')
  for (const agent of agents) await takeInbox(agent)

  // Before either agent is up, the person changes their mind twice.
  await cancel(await give(ada, 'Count the herons'))
  const soundings = await give(ada, 'Take soundings')
  await person.do('taskAssign', { id: soundings.id, assigneeId: bo.id })
  const survey = await give(ada, 'Survey the shore', { description: 'The north shore.' })
  const chart = await give(bo, 'Draw the chart', { dependsOn: [survey.id] })
  await person.do('taskUpdate', { id: survey.id, input: { description: 'The south shore.' } })
  startReadmeAgent(ada, adasModel)
  const listener = await startListener(bo, bosModel)

  const surveying = await adasModel.next()
  expect(surveying.item.task).toMatchObject({ code: survey.code, description: 'The south shore.' })
  const sounding = await bosModel.next()
  expect(sounding.item).toMatchObject({ kind: 'TASK_ASSIGNED', task: { code: soundings.code } })

  // While both are at work, more is given out and taken back, and Bo's own task is called off.
  await cancel(await give(bo, 'Mend the boat'))
  const nets = await give(ada, 'Dry the nets')
  await person.do('taskAssign', { id: nets.id, assigneeId: person.id })
  await cancel(soundings)
  await describeQuest('Depths are in metres.')
  await say(person, party, 'The tide table is now tides_v2.')
  surveying.answer('Survey, in feet')
  await completed(survey)
  await person.do('taskReopen', { id: survey.id, reason: 'Use metres.' })

  const again = await adasModel.next()
  expect(again.item).toMatchObject({
    kind: 'TASK_REOPENED',
    task: {
      code: survey.code,
      note: 'Use metres.',
      supersededDeliverables: [{ content: 'Survey, in feet' }],
    },
    quest: { description: 'Depths are in metres.' },
  })

  // Bo's run is stopped, and the order is not tried again. The chart was ready for a moment only.
  sounding.answer()
  const stop = await bosModel.next()
  expect(stop.item).toMatchObject({ kind: 'TASK_WITHDRAWN', task: { code: soundings.code } })
  expect(stop.context.text).toContain('tides_v2')
  stop.answer()
  const rewritten = await bosModel.next()
  expect(rewritten.item).toMatchObject({
    kind: 'QUEST_UPDATED',
    quest: {
      description: 'Depths are in metres.',
      earlierVersions: { nodes: [{ description: 'Depths are in feet.' }] },
    },
  })
  rewritten.answer()

  again.answer('Survey, in metres')
  const charting = await bosModel.next()
  expect(charting.item).toMatchObject({
    kind: 'TASK_READY',
    summary: expect.stringContaining(`guild task start ${chart.code}`),
    task: { waitedFor: [{ code: survey.code, deliverables: [{ content: 'Survey, in metres' }] }] },
  })
  charting.answer()
  await completed(chart)
  await until(async () => (await inboxOf(ada)).length + (await inboxOf(bo)).length === 0)
  await listener.end('SIGINT')

  expect([adasModel.calls.length, bosModel.calls.length]).toEqual([2, 4])
  const refused = await guild.sql("SELECT action FROM audit.actions WHERE outcome = 'denied'")
  expect(refused).toEqual([])
  const stopped = await guild.sql("SELECT cause::text FROM runs WHERE cause = 'TASK_WITHDRAWN'")
  expect(stopped, 'only the run whose task was cancelled under way').toHaveLength(1)
})
