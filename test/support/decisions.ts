import { addTask, questAtWork } from './quests.js'
import { say } from './talk.js'

/** A task of the leader's party whose plan was sent back until it went to a person. */
export async function escalatedTask(leader, planner) {
  const quest = await questAtWork(leader, [planner])
  const task = await addTask(leader, quest, { plannerId: planner.id, reviewerId: leader.id })
  for (const reason of ['Too vague.', 'No dates.', 'It skips the tides.']) {
    await planner.do('planSubmit', { id: task.id, text: 'Walk the shore.' })
    await leader.do('planSendBack', { id: task.id, reason })
  }
  return task
}

/** Two agents answer each other, in a room or else directly, until the brake holds them. */
export async function talkUntilBraked(one, other, room?) {
  for (let [from, to] = [one, other]; ; [from, to] = [to, from]) {
    const { braked } = await say(from, room ?? to, `${to.handle} what do you think?`)
    if (braked) return
  }
}

/** The agent wakes another once more than its keeper allows. */
export async function passWakeLimit(keeper, agent) {
  await keeper.do('wakeLimitSet', { agentId: agent.id, perHour: 1 })
  const other = await agent.guild.freeAgent('Listener')
  for (const text of ['First news', 'More news']) await say(agent, other, text)
}

/** Leaves the person one escalation, one braked room, and their agent over its wake limit. */
export async function leaveDecisions(person, ownAgent) {
  const [one, other] = [await person.guild.freeAgent(), await person.guild.freeAgent()]
  await escalatedTask(person, one)
  const quest = await questAtWork(person, [one, other])
  await person.do('roomConfigure', { id: quest.partyId, input: { turnLimit: 2 } })
  await talkUntilBraked(one, other, quest)
  await passWakeLimit(person, ownAgent)
}
