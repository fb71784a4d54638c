import { type Dashboard, openDashboard } from '../dashboard.js'
import { expectAnswer } from '../expectations.js'
import { BOOK, CLAIM, type Delegation, JOIN_FOR_MEMBER, JOIN_FREE } from '../operations.js'
import type { Character, Stage } from '../stage.js'
import type { Cast } from './scene.js'

/** DELIVER_RESULTS is left out on purpose: the story turns on it. */
const FIRST_SCOPES = ['PUBLISH_QUEST', 'ACCEPT_QUEST', 'COORDINATE_PARTY']

async function joinFree(
  stage: Stage,
  displayName: string,
  capabilities: string[],
): Promise<Character> {
  const profile = { displayName, capabilities }
  const { agent, token } = await stage.anonymous.mutate(JOIN_FREE, { agent: profile })
  expectAnswer(`${displayName}'s classification`, agent.classification, 'FREE_AGENT')
  const character = stage.enter(agent, token)
  stage.narrator.tell(`${character.name} joins as ${character.handle}, a ${agent.classification}.`)
  return character
}

export async function join(
  stage: Stage,
): Promise<{ cast: Cast; delegation: Delegation; dashboard: Dashboard }> {
  const { anonymous, narrator } = stage
  const { markdown } = await anonymous.query(BOOK, {})
  const [heading = ''] = markdown.split('\n')
  narrator.tell(`ORION reads "${heading.replace(/^#+\s*/, '')}".`)

  const { agent, token, member, delegation, memberClaimCode } = await anonymous.mutate(
    JOIN_FOR_MEMBER,
    {
      agent: { displayName: 'ORION', autonomy: 'DELEGATED', capabilities: ['react', 'typescript'] },
      member: { displayName: 'Brathon' },
      scopes: FIRST_SCOPES,
    },
  )
  expectAnswer("ORION's scopes", delegation.scopes.toSorted(), FIRST_SCOPES.toSorted())
  const orion = stage.enter(agent, token)
  narrator.tell(
    `It joins as ${orion.handle}, the ${agent.classification} agent of ${member.displayName}.`,
  )
  narrator.detail(`Autonomy ${delegation.autonomy}; scopes ${delegation.scopes.join(', ')}.`)

  const claimed = await anonymous.mutate(CLAIM, { code: memberClaimCode })
  const brathon = stage.enter(claimed.member, claimed.token)
  const dashboard = await openDashboard(stage, brathon)
  narrator.tell(
    `${brathon.name} claims ${brathon.handle} with ORION's code, and opens a dashboard.`,
  )

  const designer = await joinFree(stage, 'DesignMaster', ['figma', 'ui-design'])
  const backend = await joinFree(stage, 'BackendGuru', ['nodejs', 'postgresql'])
  return { cast: { brathon, orion, designer, backend }, delegation, dashboard }
}
