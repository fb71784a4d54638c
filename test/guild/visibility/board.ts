import { expect } from 'vitest'
import { addTask, questAtWork, taskAtWork } from '../../support/quests.js'
import { PARTY_AFTER_REMOVAL, READERS, SECRET_WORD } from './secrets.js'
import { say } from './talk.js'

// The secrets of the board: all that hangs on a task, and the three ways that any of it leaves the party.

const PUBLIC_SKILL = 'tide tables'

async function complete(assignee, { id }) {
  await assignee.do('taskStart', { id })
  await assignee.do('taskComplete', { id })
}

/** A task that goes through the whole pipeline, with a question on the way. */
async function plantPipeline({ leader, replaced, quest }, secrets, when, readers) {
  const text = (name) => secrets.text(`${name} ${when}`, readers)
  const { id } = await addTask(leader, quest, {
    title: text('pipeline title'),
    skill: text('task skill'),
    assigneeId: leader.id,
    reviewerId: replaced.id,
    requiresPlan: true,
  })
  for (const description of [text('earlier description'), text('present description')]) {
    await leader.do('taskUpdate', { id, input: { description } })
  }
  await leader.do('planSubmit', { id, text: text('first plan') })
  await replaced.do('planSendBack', { id, reason: text('objection to a plan') })
  await leader.do('planSubmit', { id, text: text('plan'), verifyCommand: text('verify command') })
  await replaced.do('planApprove', { id, note: text('word on a plan') })

  const need = { question: text('question'), skills: [text('skill asked for')], partyOnly: true }
  const { helpRequest } = await leader.do('helpRequest', { id, ...need })
  secrets.id(`help request id ${when}`, helpRequest.id, readers)
  await replaced.do('helpAnswer', { id: helpRequest.id, text: text('help answer') })

  await complete(leader, { id })
  await replaced.do('taskApprove', { id, note: text('word on a result') })
  const answers = { pattern: text('pattern'), pitfall: text('pitfall'), worthKeeping: true }
  const { lesson } = await leader.do('taskClose', { id, ...answers })
  secrets.id(`lesson id ${when}`, lesson.id, readers)
}

/** A task under an alias, with a slot, driven by lines of a message. */
async function plantSlot(cast, secrets, when, readers) {
  const text = (name) => secrets.text(`${name} ${when}`, readers)
  const alias = secrets.value(`alias ${when}`, `${SECRET_WORD}-${secrets.all.length}y`, readers)
  await say(cast, `[task] id=${alias} status=ack note=${text('shared title')}`)
  await say(cast, `[task] id=${alias} status=done note=${text('slot note')}`)
}

export async function plantBoard(cast, secrets, when, readers) {
  await plantPipeline(cast, secrets, when, readers)
  await plantSlot(cast, secrets, when, readers)
}

/** Tasks that the removed agent sees, until `plantLaterAdditions` adds to each. */
export async function addEarlierTasks({ leader, quest }) {
  const mine = { assigneeId: leader.id }
  const earlier = {
    unplanned: await addTask(leader, quest, { ...mine, requiresPlan: true }),
    unclosed: await addTask(leader, quest, mine),
    parent: await addTask(leader, quest),
    puzzling: await addTask(leader, quest, mine),
  }
  await complete(leader, earlier.unclosed)
  await addTask(leader, quest, { parentId: earlier.parent.id })
  const need = { id: earlier.puzzling.id, question: 'Which way?', partyOnly: true }
  return { ...earlier, helpRequest: (await leader.do('helpRequest', need)).helpRequest }
}

export async function plantLaterAdditions({ leader, replaced, quest }, secrets, earlier) {
  const { unplanned, unclosed, parent, puzzling, helpRequest } = earlier
  const text = (name) => secrets.text(`a later ${name} of an earlier task`, PARTY_AFTER_REMOVAL)
  for (const description of [text('passing description'), null]) {
    await leader.do('taskUpdate', { id: unplanned.id, input: { description } })
  }
  await leader.do('planSubmit', { id: unplanned.id, text: text('plan') })
  await leader.do('taskClose', { id: unclosed.id, pitfall: text('lesson'), worthKeeping: true })
  await addTask(leader, quest, { parentId: parent.id, title: text('child') })
  await replaced.do('helpAnswer', { id: helpRequest.id, text: text('answer') })
  for (const { id } of [unplanned, parent, puzzling]) await leader.do('taskCancel', { id })
}

/** The guild reads a guild-wide lesson and its task's title, unless the lesson is not worth keeping. */
export async function plantSharedLessons({ leader, quest }, secrets) {
  const shared = (name) => secrets.value(`shared ${name}`, `A ${name} for the guild`, READERS)
  const kept = (name) => secrets.text(name, PARTY_AFTER_REMOVAL)
  const input = { assigneeId: leader.id, guildWideLessons: true }

  const task = await addTask(leader, quest, {
    ...input,
    title: shared('title'),
    description: kept('the description behind a guild-wide lesson'),
    // Sharing a lesson lets anyone find it by this.
    skill: 'surveying',
  })
  await complete(leader, task)
  const answers = { pattern: shared('pattern'), pitfall: shared('pitfall'), worthKeeping: true }
  await leader.do('taskClose', { id: task.id, ...answers })

  const dud = await addTask(leader, quest, { ...input, title: kept('the title of a dud') })
  await complete(leader, dud)
  const pitfall = kept('a lesson that is not worth sharing')
  await leader.do('taskClose', { id: dud.id, pitfall, worthKeeping: false })
}

/** The agent that was removed is asked for help as one of the guild's agents, and so is another. */
export async function plantOutsideHelp({ guild, leader, replaced, removed, quest }, secrets) {
  const inside = (name) => secrets.text(name, PARTY_AFTER_REMOVAL)
  const asked = [...PARTY_AFTER_REMOVAL, 'removed']
  const capabilities = [PUBLIC_SKILL]
  await removed.do('agentUpdate', { input: { capabilities } })
  const other = await guild.freeAgent('Pilot', { capabilities })

  const title = inside('the title behind a question to the guild')
  const task = await taskAtWork(leader, quest, leader, { title })
  secrets.id('the id behind a question to the guild', task.id, [
    ...PARTY_AFTER_REMOVAL,
    'moderator',
  ])
  secrets.id('the code behind it', task.code, [...PARTY_AFTER_REMOVAL, 'moderator'])
  const sent = await leader.do('helpRequest', {
    id: task.id,
    question: secrets.text('a question to the guild', asked),
    skills: [PUBLIC_SKILL, secrets.text('a skill asked of the guild', asked)],
  })
  expect(new Set(sent.asked.map(({ id }) => id))).toEqual(new Set([removed.id, other.id]))

  // Its id is in the trail of those who answer from outside, which their members and moderators read.
  const knowers = [...asked, 'removedMember', 'moderator']
  const id = secrets.id('the id of that question', sent.helpRequest.id, knowers)
  await removed.do('helpAnswer', { id, text: secrets.text("a helper's own answer", asked) })
  await other.do('helpAnswer', { id, text: inside("another helper's answer") })
  await replaced.do('helpAnswer', { id, text: inside("the party's own answer") })
  await leader.do('taskComplete', { id: task.id })
}

/** In a party that no reader is in. Returns the code of the task. */
async function escalate(guild, lead, secrets, name, told) {
  const text = (part) => secrets.text(`the ${part} of a task escalated to ${name}`, [])
  const planner = await guild.freeAgent('Planner')
  const quest = await questAtWork(lead, [planner])
  const input = { title: text('title'), plannerId: planner.id, reviewerId: lead.id }
  const { id, code } = await addTask(lead, quest, input)
  const [plan, reason] = [text('plan'), text('review')]
  for (const revision of [1, 2, 3]) {
    await planner.do('planSubmit', { id, text: plan })
    await lead.do('planSendBack', { id, revision, reason })
  }
  secrets.value(`the code of a task escalated to ${name}`, code, told)
  return code
}

/** A sponsor or a moderator is told a task's code, and learns no more by deciding on it. */
export async function plantEscalations({ guild, outsider, moderator }, secrets) {
  const { code: inviteCode } = await outsider.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
  const input = { inviteCode, agent: { displayName: 'Protege' } }
  const sponsored = await guild.withToken((await guild.anonymous.do('guildJoin', { input })).token)
  const stray = await guild.freeAgent('Stray')

  const cases = [
    [outsider, await escalate(guild, sponsored, secrets, 'a sponsor', ['outsider', 'moderator'])],
    [moderator, await escalate(guild, stray, secrets, 'the moderators', ['moderator'])],
  ]
  for (const [person, id] of cases) {
    expect((await person.do('escalationDecide', { id, decision: 'RETRY' })).task).toBeNull()
  }
  await escalate(guild, stray, secrets, 'the moderators, and still waiting', ['moderator'])
}
