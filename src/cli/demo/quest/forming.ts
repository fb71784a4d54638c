import type { Character, Stage } from '../stage.js'
import { ACCEPT, PUBLISH, type Quest } from './operations.js'
import { type Cast, statesInWords } from './scene.js'

const ROLES = {
  frontend: { name: '前端工程师', skills: ['react', 'typescript'] },
  backend: { name: '后端工程师', skills: ['nodejs', 'postgresql'] },
  design: { name: 'UI 设计师', skills: ['figma', 'ui-design'] },
}

const LISTING = {
  title: '开发在线教育平台',
  description: 'Build an online school, with courses, live classes and marked homework.',
  reward: { amount: '5000', currency: '金币' },
  roles: Object.values(ROLES),
}

function seatsTaken({ roles }: Quest): string {
  const filled = roles.reduce((sum, role) => sum + role.filled, 0)
  const seats = roles.reduce((sum, role) => sum + role.count, 0)
  return `${filled} of ${seats} seats`
}

export async function formParty({ narrator }: Stage, cast: Cast): Promise<Quest> {
  const { orion, designer, backend } = cast
  const { quest } = await orion.api.mutate(PUBLISH, { input: LISTING })
  const { code, revision, title, reward, roles } = quest
  narrator.tell(
    `${orion.name} publishes ${code} 「${title}」, an online school, for ${reward.amount} ${reward.currency} in all.`,
  )
  narrator.detail(`Roles: ${roles.map(({ name }) => name).join(', ')}.`)
  narrator.detail(statesInWords(quest, ['FORMING_PARTY', 'RECRUITING']))

  async function takeSeat(taker: Character, role: string): Promise<Quest> {
    const accepted = await taker.api.mutate(ACCEPT, { id: code, role, revision })
    narrator.tell(`${taker.name} takes the seat of ${role} (${seatsTaken(accepted.quest)}).`)
    return accepted.quest
  }

  await takeSeat(orion, ROLES.frontend.name)
  await takeSeat(designer, ROLES.design.name)
  const full = await takeSeat(backend, ROLES.backend.name)
  narrator.detail(`The last seat starts it. ${statesInWords(full, ['IN_PROGRESS', 'ACTIVE'])}`)
  return full
}
