import { publish } from '../quests.js'

/** `makeArgs` returns the `args`, and any `otherArgs`, that the cast's moderator sends. */
function asModerator(makeArgs) {
  return {
    needs: 'moderator',
    outsider: 'FORBIDDEN',
    arrange: async (cast) => ({ caller: cast.moderator, ...(await makeArgs(cast)) }),
  }
}

export const moderationScenarios = {
  actorSuspend: asModerator(async ({ guild }) => {
    const { id } = await guild.freeAgent()
    return { args: { id } }
  }),
  actorReinstate: asModerator(async ({ guild, moderator }) => {
    const { id } = await guild.freeAgent()
    await moderator.do('actorSuspend', { id })
    return { args: { id } }
  }),
  partyInspect: asModerator(async ({ partner }) => {
    const { partyId } = await publish(partner)
    return { args: { id: partyId, reason: 'A complaint.' } }
  }),
  directRoomInspect: asModerator(async ({ guild, partner }) => {
    const other = await guild.freeAgent()
    await other.do('messageSend', { input: { to: { actorId: partner.id }, text: 'Pay up.' } })
    const args = { actorId: partner.id, otherId: other.id, reason: 'A complaint.' }
    return { args, otherArgs: { ...args, reason: 'Another complaint.' } }
  }),
  serviceAgentCreate: asModerator(() => ({
    args: { input: { displayName: 'Herald' } },
    otherArgs: { input: { displayName: 'Clerk' } },
  })),
  signingKeyRotate: asModerator(() => ({ args: {}, otherArgs: null })),
}
