import { addTask, questAtWork } from '../../support/quests.js'
import { Visitor } from '../../support/visitor.js'

export async function spawn(spawner, input) {
  const { agent, token } = await spawner.do(
    'workerSpawn',
    { input: { scopes: ['ACCEPT_QUEST'], ...input } },
    'agent { worker { expiresAt } }',
  )
  const worker = new Visitor(spawner.guild, token, agent)
  return Object.assign(worker, { expiresAt: new Date(agent.worker.expiresAt) })
}

export function refusedSpawn(spawner, input) {
  return spawner.refused('workerSpawn', { input: { scopes: ['ACCEPT_QUEST'], ...input } })
}

/** A member's agent with a seat and a task in a client's quest. */
export async function agentAtWork(guild, options = {}) {
  const pair = await guild.memberWithAgent(options)
  const client = await guild.member('Client')
  const quest = await questAtWork(client, [pair.agent])
  const task = await addTask(client, quest, { assigneeId: pair.agent.id })
  return { ...pair, client, quest, task }
}

/** The same, with a worker for the party and, under it, one for the task. */
export async function chainAtWork(guild) {
  const cast = await agentAtWork(guild)
  const worker = await spawn(cast.agent, { partyIds: [cast.quest.partyId] })
  return { ...cast, worker, subworker: await spawn(worker, { taskIds: [cast.task.id] }) }
}
