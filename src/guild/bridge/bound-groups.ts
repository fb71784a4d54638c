import type { Guild } from '../core/guild.js'

export interface BoundGroup {
  appId: string
  chatId: string
  partyName: string
  problem: string | null
  /** Of those on the party's roster, without their @. */
  handles: string[]
}

/** Every chat group that is bound now, oldest first. */
export async function boundGroups({ database: { prisma } }: Guild): Promise<BoundGroup[]> {
  const groups = await prisma.chatGroup.findMany({
    where: { unboundAt: null },
    orderBy: { boundAt: 'asc' },
  })
  const parties = await prisma.party.findMany({
    where: { id: { in: groups.map((group) => group.partyId) } },
    include: { members: { where: { leftAt: null }, include: { actor: true } } },
  })
  return groups.map((group) => {
    const party = parties.find(({ id }) => id === group.partyId)
    const handles = party?.members.flatMap(({ actor }) => actor.handleKey ?? []) ?? []
    return { ...group, partyName: party?.name ?? group.partyId, handles }
  })
}
