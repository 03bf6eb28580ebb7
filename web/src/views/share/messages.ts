import { messages, number } from "../../lib/language.ts";

export const text = messages({
  en: {
    save: (what: string) => `Download ${what}`,
    picture: "Picture",
    pictureTitle: (board: string, time: number) => `${board}, T = ${number(time)}`,
    pictureFailed: "The browser could not make this picture. Try the other format.",
    qr: "QR code",
    qrOfLink: "The link as a QR code",
    enlarge: "Enlarge",
    scan: "Scan to open this puzzle",
    tooLong: (length: number, most: number) =>
      `This link has ${number(length)} characters, and a QR code holds ${number(most)}. Send the offline copy instead.`,
    needsSite: "Phones cannot open a file on this computer. Enter a site below, or send the offline copy.",
    site: "Site for links",
    whySite:
      "Other devices cannot open this page’s own address. Enter a Tempter site that they can, and links and the QR code will lead there.",
    badSite: "Enter an address that starts with http:// or https://, and is not localhost or 127.0.0.1.",
    offline: "Offline copy",
    aboutOffline: "The whole of Tempter in one file, which opens on this puzzle. It needs no network.",
    offlineFailed: "The offline copy could not be fetched. Check your connection, and that the site has tempter.html.",
  },
  zh: {
    save: (what) => `下载 ${what}`,
    picture: "图片",
    pictureTitle: (board, time) => `${board}，T = ${number(time)}`,
    pictureFailed: "图片生成失败，请换一种格式试试。",
    qr: "二维码",
    qrOfLink: "当前链接的二维码",
    enlarge: "放大显示",
    scan: "扫码打开这个迷宫",
    tooLong: (length, most) => `链接有 ${number(length)} 个字符，二维码最多只能存 ${number(most)} 个。可以改发离线版。`,
    needsSite: "手机打不开这台电脑上的文件。请在下面填写网址，或者直接发离线版。",
    site: "分享用的网址",
    whySite: "当前页面只有本机能访问。填一个别人能访问的 Tempter 网址，链接和二维码就会指向它。",
    badSite: "网址要以 http:// 或 https:// 开头，且不能是 localhost 或 127.0.0.1。",
    offline: "离线版",
    aboutOffline: "只有一个文件，功能齐全，机房断网也能用。打开就是当前这个迷宫。",
    offlineFailed: "离线版下载失败。请检查网络，并确认网站上有 tempter.html。",
  },
});
