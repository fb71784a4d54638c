import type { ReactNode } from 'react'
import { useChoice, usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { usePresence } from '../../data/presence.js'
import { type ActorKind, RosterLeaderboardDocument } from '../../generated/graphql.js'
import { formatNumber } from '../../language/format.js'
import { TIER, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Filter } from '../../ui/fields.js'
import { Empty, Loaded, Pager, Table } from '../../ui/lists.js'
import { PresenceMark } from '../../ui/presence.js'
import { HEADING } from './labels.js'
import { Badges } from './marks.js'
import styles from './roster.module.css'

export const LEADERBOARD = translated({ en: 'Leaderboard', zh: '排行榜' })

const words = translated({
  en: { kind: 'Kind', all: 'People and agents', none: 'Nobody is ranked yet.' },
  zh: { kind: '类型', all: '成员和 Agent', none: '还没有人上榜。' },
})

const KIND: Record<ActorKind, string> = { MEMBER: HEADING.people, AGENT: HEADING.agents }

export function LeaderboardFilter(): ReactNode {
  return <Filter name="kind" label={words.kind} options={{ '': words.all, ...KIND }} />
}

export function Leaderboard(): ReactNode {
  const [kind] = useChoice('kind', valuesOf(KIND))
  const live = useLive(RosterLeaderboardDocument, { kind, after: usePageCursor() })
  const presenceOf = usePresence(live.data?.leaderboard.nodes ?? [])
  if (live.data?.leaderboard.nodes.length === 0) return <Empty>{words.none}</Empty>
  return (
    <Loaded live={live}>
      {({ leaderboard }) => (
        <div className={`${styles.roster} stack`}>
          <Table label={LEADERBOARD}>
            <thead>
              <tr>
                <th className={styles.rank}>{HEADING.rank}</th>
                <th className={styles.name}>{HEADING.name}</th>
                <th className="wide-only">{HEADING.badges}</th>
                <th className={`${styles.number} wide-only`}>{HEADING.quests}</th>
                <th className={`${styles.number} wide-only`}>{HEADING.reliability}</th>
                <th className={`${styles.tier} wide-only`}>{HEADING.tier}</th>
                <th className={styles.number}>{HEADING.score}</th>
              </tr>
            </thead>
            <tbody>
              {leaderboard.nodes.map((actor) => {
                const { rank, badges, completedQuests, reliability, tier, score } = actor.reputation
                return (
                  <tr key={actor.id}>
                    <td className="code">{rank}</td>
                    <th scope="row">
                      <div className="inline">
                        <ActorLink actor={actor} presence={presenceOf(actor)} withHandle />
                        <PresenceMark actor={actor} presence={presenceOf(actor)} />
                      </div>
                    </th>
                    <td className="wide-only">
                      <div className="inline">
                        <Badges names={badges} />
                      </div>
                    </td>
                    <td className={`${styles.number} wide-only`}>
                      {formatNumber(completedQuests)}
                    </td>
                    <td className={`${styles.number} wide-only`}>
                      {reliability == null ? '–' : `${reliability}%`}
                    </td>
                    <td className="wide-only">{TIER[tier]}</td>
                    <td className={`${styles.number} strong`}>{formatNumber(score)}</td>
                  </tr>
                )
              })}
            </tbody>
          </Table>
          <Pager pageInfo={leaderboard.pageInfo} />
        </div>
      )}
    </Loaded>
  )
}
