import * as models from '../../../platform/database/models.js'
import { DelegationStatus } from '../../authority/delegations/enums.js'
import { SHOWN_STATUSES } from '../../authority/delegations/standing.js'
import { builder, type Types } from '../../kernel/graphql/builder.js'
import { insideMyParties } from '../../work/parties/access.js'
import { amongMyParties } from '../../work/parties/narrowing.js'
import { PartyStatus } from '../../work/parties/types.js'
import { QuestStatus } from '../../work/quests/types.js'
import { TaskStatus } from '../../work/tasks/types.js'
import { countAgents, countByStatus, countDelegations, countMembers } from './tallies.js'

type StatusCount<Status> = { status: Status; count: number }

function countType<Status extends string>(
  name: string,
  status: PothosSchemaTypes.EnumRef<Types, Status>,
): PothosSchemaTypes.ObjectRef<Types, StatusCount<string>> {
  const type = status as unknown as PothosSchemaTypes.EnumRef<Types, string>
  return builder.objectRef<StatusCount<string>>(`${name}Count`).implement({
    description: `How many ${name} objects are in one state.`,
    fields: (t) => ({
      status: t.expose('status', { type, description: 'The state.' }),
      count: t.exposeInt('count', { description: 'How many.' }),
    }),
  })
}

function inEveryState<Status extends string>(
  states: Record<string, Status> | readonly Status[],
  groups: StatusCount<string>[],
): StatusCount<Status>[] {
  return Object.values(states).map((status) => ({
    status,
    count: groups.find((group) => group.status === status)?.count ?? 0,
  }))
}

const QuestCount = countType('Quest', QuestStatus)
const PartyCount = countType('Party', PartyStatus)
const TaskCount = countType('Task', TaskStatus)
const DelegationCount = countType('Delegation', DelegationStatus)

const Counts = builder.objectRef<object>('Counts').implement({
  description: 'How many there are of everything. Only what is asked for is counted.',
  fields: (t) => ({
    members: t.int({
      description: 'People.',
      resolve: (_counts, _args, { sql }) => countMembers(sql),
    }),
    agents: t.int({
      description: 'Agents, without their workers.',
      resolve: (_counts, _args, { sql }) => countAgents(sql),
    }),
    quests: t.field({
      type: [QuestCount],
      description: 'Quests in each state.',
      async resolve(_counts, _args, { sql }) {
        const groups = await countByStatus(sql, 'quests')
        return inEveryState(models.QuestStatus, groups)
      },
    }),
    parties: t.field({
      type: [PartyCount],
      description: 'Parties in each state.',
      async resolve(_counts, _args, { sql }) {
        const groups = await countByStatus(sql, 'parties')
        return inEveryState(models.PartyStatus, groups)
      },
    }),
    tasks: t.field({
      type: [TaskCount],
      description: 'The tasks that you may see, in each state.',
      async resolve(_counts, _args, context) {
        const where = {
          partyId: await amongMyParties(context),
          ...(await insideMyParties(context)),
        }
        const groups = await context.sql.task.groupBy({ by: ['status'], where, _count: true })
        return inEveryState(
          models.TaskStatus,
          groups.map(({ status, _count }) => ({ status, count: _count })),
        )
      },
    }),
    delegations: t.field({
      type: [DelegationCount],
      description: 'Delegations in each state.',
      async resolve(_counts, _args, { sql, guild }) {
        return inEveryState(SHOWN_STATUSES, await countDelegations(sql, guild.clock()))
      },
    }),
  }),
})

builder.queryField('counts', (t) =>
  t.field({ type: Counts, description: 'Counts by status.', resolve: () => ({}) }),
)
