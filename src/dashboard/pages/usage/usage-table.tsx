import type { ReactNode } from 'react'
import type { Totals } from '../../../client/usage-totals.js'
import { formatNumber } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { formatDuration } from '../../language/usage.js'
import { Table } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import styles from './usage.module.css'
import { formatSum, missingCostInWords, USAGE } from './usage-words.js'

const words = translated({
  en: { runs: 'Runs', unknown: 'Unknown' },
  zh: { runs: '次数', unknown: '未知' },
})

interface UsageTableProps {
  title: string
  /** The heading of the first column. */
  subject: string
  rows: { key: string; name: ReactNode; usage: Totals }[]
}

function Costs({ usage }: { usage: Totals }): ReactNode {
  if (usage.costs.length === 0) return <span className="muted">{words.unknown}</span>
  return (
    <>
      {usage.costs.map((cost) => (
        <p key={cost.currency} className="strong">
          {formatSum(cost)}
        </p>
      ))}
      <p className="code wraps">{missingCostInWords(usage)}</p>
    </>
  )
}

export function UsageTable({ title, subject, rows }: UsageTableProps): ReactNode {
  return (
    <Section title={title}>
      <div className={styles.table}>
        <Table label={title}>
          <thead>
            <tr>
              <th>{subject}</th>
              <th className={styles.runs}>{words.runs}</th>
              <th className={styles.time}>{USAGE.time}</th>
              <th className={styles.cost}>{USAGE.cost}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ key, name, usage }) => (
              <tr key={key}>
                <th scope="row">{name}</th>
                <td>{formatNumber(usage.runs)}</td>
                <td>{formatDuration(usage.seconds)}</td>
                <td>
                  <Costs usage={usage} />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
    </Section>
  )
}
