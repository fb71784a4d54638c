import type { ReactNode } from 'react'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import { HomeOverviewDocument } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Loaded } from '../../ui/lists.js'
import { ActivityRows } from '../activity/activity-rows.js'
import { WORKING_NOW, WorkingNow } from '../runs/working-now.js'
import { FirstAgent } from './first-agent.js'
import { Glance, ROWS } from './glance.js'
import styles from './overview.module.css'
import { WhoIsHere } from './who-is-here.js'
import { Authority, OpenQuests, PartiesAtWork } from './work.js'

const EVENTS = 8

const words = translated({
  en: { latest: 'Latest activity', quiet: 'Nothing has happened yet.' },
  zh: { latest: '最新动态', quiet: '还没有动态。' },
})

export function Overview(): ReactNode {
  const viewer = useViewer()
  const live = useLive(HomeOverviewDocument, { rows: ROWS, events: EVENTS })
  return (
    <Loaded live={live}>
      {(overview) => (
        <>
          {overview.counts.agents === 0 && <FirstAgent />}
          {overview.counts.agents > 0 && viewer && (
            <Glance title={WORKING_NOW} place={PLACES.runs}>
              <WorkingNow size={ROWS} />
            </Glance>
          )}
          <div className={styles.pairs}>
            <WhoIsHere overview={overview} />
            <OpenQuests overview={overview} />
            <PartiesAtWork overview={overview} />
          </div>
          <div className={styles.wholes}>
            <Authority overview={overview} />
            <Glance title={words.latest} place={PLACES.activity}>
              <ActivityRows entries={overview.activities.nodes} empty={words.quiet} />
            </Glance>
          </div>
        </>
      )}
    </Loaded>
  )
}
