import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths, usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { type ReputationReason, RosterLedgerDocument } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { Loaded, Pager, Row, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Time } from '../../ui/time.js'
import styles from './roster.module.css'
import { ScoreChart } from './score-chart.js'

const words = translated({
  en: { title: 'Reputation', none: 'None yet. It is earned by finishing quests with others.' },
  zh: { title: '信誉', none: '还没有信誉。与别人一起完成委托即可获得。' },
})

const REASON = labelsOf<ReputationReason>({
  QUEST_COMPLETED: ['Quest completed', '完成委托'],
  ON_TIME: ['On time', '按时交付'],
  TOP_RATED: ['Top rated', '五星评价'],
  RELIABLE_CLIENT: ['Reliable client', '可靠委托人'],
  OWN_SIDE: ['For its own side', '为己方工作'],
  SEAT_LEFT: ['Left a seat', '中途退出'],
})

const signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero' })

export function Ledger({ actorId }: { actorId: string }): ReactNode {
  const live = useLive(RosterLedgerDocument, { id: actorId, before: usePageCursor('ledger') })
  return (
    <Section title={words.title}>
      <Loaded live={live}>
        {({ actor, latest, shown }) => (
          <>
            <ScoreChart
              score={actor?.reputation.score ?? 0}
              latest={latest.nodes}
              hasEarlier={latest.pageInfo.hasPreviousPage}
            />
            <Rows items={shown.nodes.toReversed()} empty={words.none}>
              {({ id, points, reason, explanation, quest, createdAt }) => (
                <Row key={id}>
                  <span className={`${styles.points} ${points < 0 ? styles.loss : ''}`}>
                    {signed.format(points)}
                  </span>
                  <div className="grow">
                    <p className="clip">
                      {REASON[reason]} · <Link href={paths.quest(quest)}>{quest.title}</Link>
                    </p>
                    <p className="muted">{explanation}</p>
                  </div>
                  <Time value={createdAt} />
                </Row>
              )}
            </Rows>
            <Pager pageInfo={shown.pageInfo} list="ledger" newestFirst />
          </>
        )}
      </Loaded>
    </Section>
  )
}
