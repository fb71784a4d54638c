// What a person and their agent do, with the check speaking for both the person and the model.

import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { RealAgent } from './agents.js'
import type { Call, ScriptedModel } from './model.js'
import type { Owner, Run } from './owner.js'
import { processesIn } from './processes.js'

export interface Stage {
  agent: RealAgent
  model: ScriptedModel
  owner: Owner
  /** The git repository in which the agent works. */
  project: string
  listen: () => void
}

/** Its parent ends at once, so nothing leads from the agent to this process. */
const LEAVE_ORPHAN = '(sleep 601 > /dev/null 2>&1 &)'

/** Has the model make a call, and expects the person to be asked exactly about it first. */
async function ask(
  stage: Stage,
  task: string,
  call: Call,
  kind: string,
  target: string,
): Promise<{ id: string; detail: string | null }> {
  await stage.model.call(call)
  const { id, permission } = await stage.owner.nextRequest(task)
  const { detail, ...terms } = permission
  assert.deepEqual(terms, { kind, targets: [target], directory: stage.project })
  return { id, detail }
}

async function askToRun(stage: Stage, task: string, command: string): Promise<string> {
  return (await ask(stage, task, stage.agent.run(command), 'EXECUTE', command)).id
}

function expectCost({ agent }: Stage, runs: Run[], replies: number): void {
  const costs = runs.flatMap(({ cost }) => cost ?? [])
  if (!agent.costPerReply) return assert.deepEqual(costs, [], 'An unknown cost has a figure.')
  const total = costs.reduce((sum, { amount }) => sum + Number(amount), 0)
  assert.equal(total.toFixed(6), (replies * agent.costPerReply).toFixed(6))
}

async function finishTask(stage: Stage): Promise<void> {
  const { agent, model, owner, project } = stage
  const task = await owner.assign('Commit a greeting')
  stage.listen()
  const { text } = await model.question()
  assert.ok(text.includes(task) && text.includes('Commit a greeting'), 'The prompt lacks the task.')
  await model.call(agent.guildTool('taskStart', { id: task }))

  const commit = "git add greeting.txt && git commit --message 'Greet whoever comes to visit us'"
  const command = `echo Hello > greeting.txt && ${commit} && ${LEAVE_ORPHAN} && git log --oneline`
  const approval = await askToRun(stage, task, command)
  assert.ok(!existsSync(join(project, 'greeting.txt')), 'The command ran before it was allowed.')
  await owner.guild('approval', 'grant', approval)

  const deliverables = [{ name: 'greeting.txt', content: 'Hello, visitor' }]
  await model.call(agent.guildTool('taskComplete', { id: task, deliverables }))
  await model.say('The greeting is committed.')
  const run = await owner.endedRun(task)
  assert.equal(run.status, 'SUCCEEDED', run.reason ?? undefined)
  assert.deepEqual(processesIn(project), [], 'Processes outlived a successful run.')
  assert.equal(
    execFileSync('git', ['-C', project, 'show', 'HEAD:greeting.txt']).toString(),
    'Hello\n',
  )
  assert.match(await owner.guild('task', 'view', task, '--json'), /"COMPLETED".*Hello, visitor/s)

  const shown = await owner.guild('run', 'view', run.id)
  for (const words of ['taskStart', command, '1 file changed', 'The greeting is committed.']) {
    assert.ok(shown.includes(words), `The transcript lacks "${words}":\n${shown}`)
  }
  expectCost(stage, [run], 4)
  const cost = run.cost ? `${run.cost.amount} ${run.cost.currency}` : 'an unknown amount'
  console.log(`  A task was done with one approved command, for ${cost}.`)
}

async function stopHalfWay(stage: Stage, task: string): Promise<void> {
  const { agent, model, owner, project } = stage
  await model.call(agent.guildTool('taskStart', { id: task }))
  const file = join(project, 'farewell.txt')
  const edit = await ask(stage, task, agent.write(file, 'Goodbye'), 'EDIT', file)
  assert.match(edit.detail ?? '', /^\+Goodbye$/m)
  assert.ok(!existsSync(file), 'The file was written before that was allowed.')
  await owner.guild('approval', 'grant', edit.id)

  await owner.guild(
    'approval',
    'grant',
    await askToRun(stage, task, `git status; ${LEAVE_ORPHAN}; tail -f farewell.txt`),
  )
  await owner.until(() => processesIn(project).includes('tail -f farewell.txt'))
  assert.ok(processesIn(project).includes('sleep 601'))
  const showsToken = processesIn(project).some((line) => /eyJ[\w-]{20}/.test(line))
  assert.ok(!showsToken, 'A token is in a command line, which every user of the machine can read.')
  await owner.guild('run', 'stop', task)
  const stoppedAt = Date.now()
  const seconds = (): number => (Date.now() - stoppedAt) / 1000
  await owner.until(() => processesIn(project).length === 0 || seconds() > 10)
  assert.deepEqual(processesIn(project), [], 'Processes outlived a stopped run.')
  console.log(
    `  A second run was stopped half way, and had no process after ${seconds().toFixed(1)} s.`,
  )
  assert.equal((await owner.endedRun(task)).status, 'STOPPED')
}

async function resumeAndRefuse(stage: Stage, task: string): Promise<void> {
  const { agent, model, owner, project } = stage
  await owner.guild('run', 'retry', task)
  assert.ok((await model.question()).text.includes('Goodbye'), 'The conversation was not resumed.')

  // This line names no program, and OpenCode by itself would not ask about it.
  await model.call(agent.run('> farewell.txt'))
  const { id, permission } = await owner.nextRequest(task)
  assert.match(permission.targets.join(), /> farewell\.txt$/)
  await owner.guild('approval', 'deny', id)

  await model.call(agent.guildTool('taskBlock', { id: task, reason: 'I may not empty the file.' }))
  await model.say('I have left the file as it is.')
  const run = await owner.endedRun(task)
  assert.equal(run.status, 'SUCCEEDED', run.reason ?? undefined)
  assert.match(readFileSync(join(project, 'farewell.txt'), 'utf8'), /Goodbye/)
  assert.match(await owner.guild('task', 'view', task, '--json'), /"BLOCKED"/)
  console.log('  A retry resumed its conversation, and a refused command did not run.')
}

async function answerMessage({ model, owner }: Stage): Promise<void> {
  await owner.guild('say', '@coder', 'How did it go?')
  await model.say('It went well.')
  const answer = await owner.until(() => owner.answer())
  assert.equal(answer, 'It went well.')
  console.log('  Its last words were posted as the answer to a message.')
}

async function runOutOfCredit({ model, owner }: Stage): Promise<void> {
  model.isOutOfCredit = true
  const { cause, reason } = await owner.endedRun(await owner.assign('Write a poem'))
  assert.equal(cause, 'QUOTA', `It ended with ${cause}: ${reason}`)
  console.log(`  With no credit left, it waits: ${reason}`)
}

export async function playStory(stage: Stage): Promise<void> {
  await finishTask(stage)
  const task = await stage.owner.assign('Write a farewell')
  await stopHalfWay(stage, task)
  await resumeAndRefuse(stage, task)
  // The two runs share a conversation, whose cost an agent reports as one growing figure.
  expectCost(stage, await stage.owner.runsOf(task), stage.agent.forgetsStoppedReply ? 5 : 6)
  await answerMessage(stage)
  if (!stage.agent.retriesForMinutes) await runOutOfCredit(stage)
}
