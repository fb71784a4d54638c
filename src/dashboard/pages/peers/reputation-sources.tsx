import type { ReactNode } from 'react'
import { usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { PeersReputationDocument, type PeersReputationQuery } from '../../generated/graphql.js'
import { formatNumber } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { Pager, Row, Rows, Table } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Time } from '../../ui/time.js'
import { HEADING } from '../roster/labels.js'
import styles from '../roster/roster.module.css'
import { FEDERATION, PeerName } from './names.js'

const words = translated({
  en: {
    title: 'Where reputation came from',
    guild: 'Guild',
    points: 'Points',
    counted: 'Toward a seat',
    receipts: 'Receipts from peers',
  },
  zh: {
    title: '信誉来源',
    guild: '协会',
    points: '信誉',
    counted: '计入席位等级',
    receipts: '友邻协会的凭证',
  },
})

interface SourceProps {
  name: ReactNode
  completedQuests: number
  points: number
  countedPoints: number
}

function Source({ name, completedQuests, points, countedPoints }: SourceProps): ReactNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{formatNumber(completedQuests)}</td>
      <td>{formatNumber(points)}</td>
      <td>{formatNumber(countedPoints)}</td>
    </tr>
  )
}

function Receipts({ page }: { page: PeersReputationQuery['importedReceipts'] }): ReactNode {
  if (page.nodes.length === 0) return null
  return (
    <Section title={words.receipts}>
      <Rows items={page.nodes.toReversed()} empty={null}>
        {({ id, points, questCode, questTitle, peer, earnedAt }) => (
          <Row key={id}>
            <span className={styles.points}>+{formatNumber(points)}</span>
            <div className="grow">
              <p className="clip">
                <bdi>{questTitle}</bdi> <bdi className="code">{questCode}</bdi>
              </p>
              <PeerName peer={peer} />
            </div>
            <Time value={earnedAt} />
          </Row>
        )}
      </Rows>
      <Pager pageInfo={page.pageInfo} list="receipts" newestFirst />
    </Section>
  )
}

/** Shows where reputation comes from. It renders nothing for someone who earned all of theirs here. */
export function ReputationSources({ actorId }: { actorId: string }): ReactNode {
  const before = usePageCursor('receipts')
  const { data } = useLive(PeersReputationDocument, { id: actorId, before })
  if (!data?.actor?.reputation.fromPeers.length) return null
  const { score, completedQuests, fromPeers } = data.actor.reputation
  return (
    <>
      <Section title={words.title}>
        <Table label={words.title}>
          <thead>
            <tr>
              <th>{words.guild}</th>
              <th>{HEADING.quests}</th>
              <th>{words.points}</th>
              <th>{words.counted}</th>
            </tr>
          </thead>
          <tbody>
            <Source
              name={FEDERATION.here}
              completedQuests={completedQuests}
              points={score}
              countedPoints={score}
            />
            {fromPeers.map(({ peer, ...earned }) => (
              <Source key={peer.id} name={<PeerName peer={peer} />} {...earned} />
            ))}
          </tbody>
        </Table>
      </Section>
      <Receipts page={data.importedReceipts} />
    </>
  )
}
