import { runOnMessage } from './runs.js'

export const PROJECT = '/home/ann/project'

export function command(text, more = {}) {
  return { kind: 'EXECUTE', title: 'Run it', targets: [text], directory: PROJECT, ...more }
}

/** Returns `{ isAllowed, approval, rule }`. */
export function askPermission({ agent, run }, input) {
  return agent.do('runRequestPermission', { id: run.id, input })
}

/** A member's agent in a run, which waits for its member's answer to this request. */
export async function waitingRun(guild, input = command('npm test')) {
  const world = await runOnMessage(guild, { drivesModel: true })
  return { ...world, id: (await askPermission(world, input)).approval.id }
}

export async function setRule(keeper, agent, input) {
  return (await keeper.do('permissionRuleCreate', { agentId: agent.id, input })).rule
}

export async function rulesOf(reader, agent, fields = 'kind pattern isPrefix directory') {
  const query = `query ($id: ID!) { actor(id: $id) { ... on Agent { permissionRules { ${fields} } } } }`
  return (await reader.query(query, { id: agent.id })).actor.permissionRules
}

/** The approvals that wait for a member, as "Needs you" reads them. */
export async function waitingFor(member, fields = 'id permission { kind targets detail }') {
  const query = `query ($id: ID) {
    approvals(memberId: $id, status: [PENDING], first: 100) { nodes { ${fields} } }
  }`
  return (await member.query(query, { id: member.id })).approvals.nodes
}
