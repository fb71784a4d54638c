import { ALL_SCOPES } from './guild.js'

/** Returns the delegation's id. */
export async function delegate(member, agent, terms = {}) {
  const input = { agentId: agent.id, scopes: ALL_SCOPES, autonomy: 'AUTONOMOUS', ...terms }
  return (await member.do('delegationGrant', { input })).delegation.id
}

/** A sponsor's free agent, to which another member has delegated on these terms. */
export async function hiredAgent(guild, terms = {}) {
  const [sponsor, client] = [await guild.member('Sponsor'), await guild.member('Client')]
  const invite = { kind: 'FREE_AGENT', scopes: ALL_SCOPES, autonomy: 'AUTONOMOUS' }
  const { code: inviteCode } = await sponsor.do('inviteCreate', { input: invite })
  const input = { agent: { displayName: 'Rover' }, inviteCode }
  const agent = await guild.withToken((await guild.anonymous.do('guildJoin', { input })).token)
  return { sponsor, client, agent, delegationId: await delegate(client, agent, terms) }
}

/** The agent, with a token that its sponsor or a moderator has had issued. */
export async function obtain(issuer, agent) {
  const { token } = await issuer.do('credentialIssue', { actorId: agent.id })
  return issuer.guild.withToken(token)
}
