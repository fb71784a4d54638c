import type { Guild } from '../../kernel/guild.js'
import { BINDER_HALTED, groupsInForce } from './authority.js'
import type { BoundGroup } from './contract/platform.js'

/** Returns every chat group that is bound now, with the oldest first. */
export async function boundGroups({ database: { prisma }, clock }: Guild): Promise<BoundGroup[]> {
  const groups = await prisma.chatGroup.findMany({
    where: { unboundAt: null },
    orderBy: { boundAt: 'asc' },
  })
  const parties = await prisma.party.findMany({
    where: { id: { in: groups.map((group) => group.partyId) } },
    include: { members: { where: { leftAt: null }, include: { actor: true } } },
  })
  const inForce = await groupsInForce(prisma, groups, clock())
  return groups.map((group) => {
    const party = parties.find(({ id }) => id === group.partyId)
    const handles = party?.members.flatMap(({ actor }) => actor.handleKey ?? []) ?? []
    const problem = inForce.includes(group) ? group.problem : BINDER_HALTED
    return { ...group, problem, partyName: party?.name ?? group.partyId, handles }
  })
}
