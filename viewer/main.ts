import "./connection/no-eval.ts";
import "./styles/themes.css";
import "./styles/base.css";
import "./styles/icons.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { language } from "./messages/index.ts";

document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
mount(App, { target: document.body });
