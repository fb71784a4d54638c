import { randomUUID } from 'node:crypto'
import type { TestGuild } from '../../support/guild.js'
import { addTask, questAtWork, taskAtWork } from '../../support/quests.js'
import type { Request } from '../fixture/notes.js'

/** The name that the client gives to a field's operation. */
export function operationName(field: string, kind: 'Query' | 'Mutation'): string {
  return `${field.charAt(0).toUpperCase()}${field.slice(1)}${kind}`
}

function mutation(as: string | undefined, field: string, variables: Request['variables']): Request {
  return { as, operation: operationName(field, 'Mutation'), variables }
}

/** Leaves a quest half done, two approvals undecided and an invite unused. */
export async function beginWork(guild: TestGuild) {
  const publisher = await guild.member('Petra')
  const holder = await guild.freeAgent('Holder')
  const quest = await questAtWork(publisher, [holder])
  const started = await taskAtWork(publisher, quest, holder)
  const waiting = await addTask(publisher, quest, {
    assigneeId: holder.id,
    dependsOn: [started.id],
  })

  const { member: supervisor, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const ask = async (title: string) =>
    (await agent.attempt('questPublish', { input: { title } })).approval
  const [granted, lapsing] = [await ask('Sound the bay'), await ask('Drain the bay')]
  const { code } = await supervisor.do('inviteCreate', { input: {} })

  const input = { title: 'Chart the reef', fromPartyId: quest.partyId }
  const once = { input, idempotencyKey: randomUUID() }
  const published = await publisher.do('questPublish', once)

  const newcomer = { agent: { displayName: 'Latecomer' }, inviteCode: code }
  return {
    visitors: { publisher, holder, supervisor },
    notes: {
      questId: quest.id,
      answered: { ...mutation('publisher', 'questPublish', once), id: published.quest.id },
      lapsingApproval: { id: lapsing.id, expiresAt: lapsing.expiresAt },
      remainingWork: [
        mutation('holder', 'taskComplete', { id: started.id }),
        mutation('holder', 'taskStart', { id: waiting.id }),
        mutation('holder', 'taskComplete', { id: waiting.id }),
        mutation('holder', 'questDeliver', { id: quest.id }),
        mutation('publisher', 'questComplete', { id: quest.id }),
        mutation('supervisor', 'approvalGrant', { id: granted.id }),
        mutation(undefined, 'guildJoin', { input: newcomer }),
      ],
    },
  }
}
