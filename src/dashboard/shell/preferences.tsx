import { Languages, Monitor, Moon, Sun } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStore } from '../data/store.js'
import { setLanguage, translated } from '../language/language.js'
import { Button } from '../ui/button.js'
import { setTheme, theme } from './theme.js'

const other = translated<{ language: 'en' | 'zh'; name: string }>({
  en: { language: 'zh', name: '中文' },
  zh: { language: 'en', name: 'English' },
})

const words = translated({
  en: { theme: 'Theme', system: 'System', light: 'Light', dark: 'Dark' },
  zh: { theme: '主题', system: '跟随系统', light: '浅色', dark: '深色' },
})

const SYSTEM = { Icon: Monitor, name: words.system, next: 'light' }

const THEMES: Record<string, typeof SYSTEM> = {
  light: { Icon: Sun, name: words.light, next: 'dark' },
  dark: { Icon: Moon, name: words.dark, next: 'system' },
}

export function Preferences(): ReactNode {
  const { Icon, name, next } = THEMES[useStore(theme)] ?? SYSTEM
  return (
    <div className="inline">
      <Button variant="quiet" lang={other.language} onClick={() => setLanguage(other.language)}>
        <Languages /> {other.name}
      </Button>
      <Button
        variant="quiet"
        isRepeatable
        aria-label={`${words.theme}: ${name}`}
        onClick={() => setTheme(next)}
      >
        <Icon /> {name}
      </Button>
    </div>
  )
}
