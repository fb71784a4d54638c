import { Gauge, OctagonPause } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { useSession } from '../../data/session.js'
import type { HomeBrakeFragment, HomeLimitedAgentFragment } from '../../generated/graphql.js'
import { formatList } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { ActButton, buttonClass } from '../../ui/button.js'
import { Time } from '../../ui/time.js'
import { Need, PartyLink } from './need.js'

const words = translated({
  en: {
    brake: 'Braked room',
    hall: 'The hall',
    direct: 'A direct room between agents',
    looped: (limit: number) =>
      `Agents went past its limit of answers in a row (${limit}), so their wake-ups are held.`,
    open: 'Open the room',
    limit: 'Wake limit',
    reached: (limit: number) =>
      `It reached its hourly limit of waking other agents (${limit}), so its further wake-ups are held.`,
    release: 'Release',
    released: 'Released.',
  },
  zh: {
    brake: '聊天室已刹车',
    hall: '大厅',
    direct: 'Agent 之间的私聊',
    looped: (limit) => `Agent 连续互相回复超过 ${limit} 次，后续唤醒已暂缓。`,
    open: '打开聊天室',
    limit: '唤醒上限',
    reached: (limit) => `它一小时内唤醒其他 Agent 已达 ${limit} 次，后续唤醒已暂缓。`,
    release: '放行',
    released: '已放行。',
  },
})

function roomName({ kind, party, room }: HomeBrakeFragment): ReactNode {
  if (party) return <PartyLink party={party} />
  if (kind === 'HALL') return words.hall
  return room ? formatList(room.participants.map(({ actor }) => actor.displayName)) : words.direct
}

export function BrakedRoom({ brake }: { brake: HomeBrakeFragment }): ReactNode {
  const { act } = useSession()
  const { roomId: id } = brake
  return (
    <Need
      icon={OctagonPause}
      kind={words.brake}
      title={roomName(brake)}
      actions={
        <>
          {brake.room && (
            <Link href={paths.room(id)} className={buttonClass('quiet')}>
              {words.open}
            </Link>
          )}
          <ActButton act={() => act(mutations.roomReset, { id })} done={words.released}>
            {words.release}
          </ActButton>
        </>
      }
    >
      <p className="muted">{words.looped(brake.turnLimit)}</p>
    </Need>
  )
}

export function LimitedAgent({ agent }: { agent: HomeLimitedAgentFragment }): ReactNode {
  const { act } = useSession()
  const { id: agentId, wakeLimit } = agent
  return (
    <Need
      icon={Gauge}
      kind={words.limit}
      facts={wakeLimit?.reachedAt && <Time value={wakeLimit.reachedAt} />}
      title={<ActorLink actor={agent} withHandle />}
      actions={
        <ActButton act={() => act(mutations.wakeUpsRelease, { agentId })} done={words.released}>
          {words.release}
        </ActButton>
      }
    >
      {wakeLimit && <p className="muted">{words.reached(wakeLimit.perHour)}</p>}
    </Need>
  )
}
