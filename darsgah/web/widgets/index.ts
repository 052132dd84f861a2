import "./command";
