import '@fontsource-variable/inter/wght.css'
import './styles/theme.css'
import './styles/base.css'
import { createRoot } from 'react-dom/client'
import { locale } from './language/language.js'
import { App } from './shell/app.js'
import { applyTheme } from './shell/theme.js'
import { linkIn, takeLinkFromAddress } from './sign-in/link.js'

document.documentElement.lang = locale
applyTheme()

// Pasting a link into a tab that already shows the hall changes only the fragment.
addEventListener('hashchange', () => {
  if (linkIn(location.hash)) location.reload()
})

const root = document.getElementById('root')
if (root) createRoot(root).render(<App link={takeLinkFromAddress()} />)
